"""Match files (`.mat`), as Jellyfish first wrote them and every backgammon program has since."""
