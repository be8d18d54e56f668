from jeux import catalog
from jeux.core.options import Option


def test_an_option_may_be_on_at_the_table_and_another_kept_off_the_card(robot, monkeypatch):
    rules = catalog.rules("tictactoe")
    options = (Option("on", "On", False, at_table=True), Option("unseen", "Unseen", False, hidden=True))
    monkeypatch.setattr(rules, "OPTIONS", options)
    assert rules().options == {"on": False, "unseen": False}
    robot.app.set_up("tictactoe")
    card = robot.stack.top
    assert card.rules.options == {"on": True, "unseen": False}
    robot.click("house rules")
    assert "unseen" not in robot.controls()
    robot.click("on")
    assert card.chosen.options == {"on": False}
    assert not card.rules.options["on"]
    robot.click("on")
    assert card.chosen.options == {}
