"""A Mission 007 player in plain Python. Try it: parlour arena --game mission007 "python3 examples/mission007.py" ace

It keeps the count, makes the right call at a person's pace, and challenges a wrong one.
"""
import json
import sys

COUNT = [1, 2, 3, 4, 5, 6, 7, 6, 5, 4, 3, 2]
REACTION_MS = 700


def right_calls(table):
    """What each card on the pile calls for."""
    phones = [card for card in table["pile"] if "phone" in card["card"]]
    first = phones[0]["words"][0] if phones and phones[0]["words"] else None
    word = first if table["options"]["customWord"] and isinstance(first, str) else "cough"
    calls, used = [], 0
    for card in table["pile"]:
        figures = 2 if card["card"].startswith("two-") else 1
        numbers = [COUNT[(used + figure) % len(COUNT)] for figure in range(figures)]
        used += figures
        calls.append([] if card["card"] == "gun" else [word] * figures if "phone" in card["card"] else numbers)
    return calls


def choose(table):
    phase, calls = table["phase"], right_calls(table)

    # Only a player's latest call can be challenged.
    latest = {card["seat"]: (card, right) for card, right in zip(table["pile"], calls) if card["words"] is not None}
    for seat, (card, right) in latest.items():
        challenge = {"type": "challenge", "target": seat}
        # Joining someone else's challenge gains nothing.
        if card["words"] != right and challenge in table["legal"] and phase["kind"] != "challenge":
            return {**challenge, "at": card["calledAt"] + REACTION_MS}

    # A flip out of turn is legal, but it is a mistake.
    if phase.get("seat") != table["seat"]:
        return {"type": "wait"}
    at = phase["since"] + min(REACTION_MS, table["options"]["limitMs"] // 2)
    if phase["kind"] != "call":
        return {"type": "flip", "at": at}
    return {"type": "call", "words": calls[-1], "at": at} if calls[-1] else {"type": "wait"}


print(json.dumps({"type": "hello", "games": ["mission007"]}), flush=True)
for line in sys.stdin:
    print(json.dumps(choose(json.loads(line))), flush=True)
