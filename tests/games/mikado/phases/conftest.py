import pytest


@pytest.fixture
def alone(robot, sit):
    def seated(position=None, **options):
        match = sit("mikado", position, [None], **options)
        robot.look()
        return match

    return seated
