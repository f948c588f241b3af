home-tagline = The Yoruba game of 48 seeds and twelve houses
home-puzzle = Today’s puzzle
strategy-title = How to win
home-lesson = Keep learning
home-blunder = Put a blunder right
    .search = Look for blunders

## Your games

games-title = Your games
unsaved-game = This browser is not saving your game. Keep this tab open, or share the game to keep its link.

## For hosts

host-title = For hosts
