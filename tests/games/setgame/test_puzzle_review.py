from tercet.games.engine.game import fold
from tercet.games.setgame.play.moves import Claim
from tercet.games.setgame.play.options import SetOptions
from tercet.games.setgame.puzzle.game import PuzzleGame
from tests.support.sets import a_set, no_set


def test_a_puzzles_review_has_its_mistakes():
    game = PuzzleGame()
    events = game.start(SetOptions(six_sets=True), 1, "seed", 0.0)
    board = events[0].boards[0]
    for cards in (no_set(board), no_set(board), a_set(board)):
        events += game.decide(fold(game.apply, None, events), 0, Claim(cards=cards), 1.0)
    (step,) = game.review(events).steps
    assert [list(slip.cards) for slip in step.mistakes] == [no_set(board)] * 2
