"""Reading what a command answered."""

import json


def answers(result):
    status, output, errors = result
    assert status == 0, errors
    return [json.loads(line) for line in output.splitlines()]


def refusal(result):
    status, output, errors = result
    assert (status, output) == (2, "")
    return errors
