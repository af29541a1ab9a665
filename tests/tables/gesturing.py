"""Plays a turn from a list of gestures, so that the length of the list is what the turn costs."""

from relictable.app.self_test.hands import wait_until


def make(hands, gestures):
    """Each is a drag (`piece > place`), a click on a piece, or a click on the button of that name (`[name]`)."""
    for gesture in gestures:
        wait_until(lambda: not hands.screen.director.waiting, "the next choice", 15)
        if gesture.startswith("["):
            controls = hands.screen.presenter.controls
            hands.click(next(key for key, each in controls.items() if each.does and each.piece.name == gesture[1:-1]))
        elif " > " in gesture:
            hands.drag(*gesture.split(" > "))
        else:
            hands.click(gesture)
