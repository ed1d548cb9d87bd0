"""Judges for the checklist, which read its questions as a model would. Their answers are for tests only."""

import re

from support.loopback_models import completion, verdict_for

_PASSING = ("It has four", "The start.", "It is completed", "They lead", "They stay", "The rule is kept", "It is kept")
_NO_OUTCOME = ("None of", "Nothing that", "The picture is too")


def questions_in(request):
    """Each question's answers, by their letters."""
    blocks = re.findall(r"(?m)^(\w+): .*\n((?:[A-Z]\. .*\n?)+)", request.prompt)
    return {name: dict(re.findall(r"(?m)^([A-Z])\. (.*)", answers)) for name, answers in blocks}


def answering(choose):
    """`choose` gets a question's name and answers, and gives a letter. A request with the rubric scores 8."""

    def judge(request):
        if request.kind != "chat":
            return "ok"
        if not (asked := questions_in(request)):
            return completion(verdict_for(request))
        return completion({name: {"seen": "Seen.", "answer": choose(name, asked[name])} for name in asked})

    return judge


def seeing(**seen):
    """A judge that sees nothing wrong, but for the checks that are named with words from another answer."""

    def choose(name, answers):
        if name in seen:
            return next(letter for letter, text in answers.items() if seen[name] in text)
        passing = [letter for letter, text in answers.items() if text.startswith(_PASSING)]
        return next(iter(passing or (letter for letter, text in answers.items() if not text.startswith(_NO_OUTCOME))))

    return answering(choose)
