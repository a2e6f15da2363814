"""A Sherlock 13 player in plain Python. Try it: parlour arena "python3 examples/bot.py" novice

It asks each rival for the count of a symbol, and crosses off the suspects that cannot match what is missing.
That is sound under the basic rules with three or four players, and only a guess elsewhere.
"""
import json
import sys

CARDS = {
    "moran": "skull fist", "adler": "skull bulb necklace", "lestrade": "badge eye book",
    "gregson": "badge fist book", "baynes": "badge bulb", "bradstreet": "badge fist",
    "hopkins": "badge pipe eye", "sherlock": "pipe bulb fist", "watson": "pipe eye fist",
    "mycroft": "pipe bulb book", "hudson": "pipe necklace", "morstan": "book necklace",
    "moriarty": "skull bulb",
}


def count(cards, symbol):
    return sum(symbol in CARDS[card].split() for card in cards)


def choose(notes):
    turns, legal = notes["turns"], notes["legal"]
    rivals = [seat for seat in range(notes["options"]["players"]) if seat != notes["seat"]]
    known = {(turn["target"], turn["symbol"]): turn["count"] for turn in turns if turn["type"] == "ask-one"}
    innocent = notes["hand"] + [turn["suspect"] for turn in turns if turn["type"] == "accuse"]
    suspects = [card for card in CARDS if card not in innocent]

    for symbol in sorted({symbol for _, symbol in known}):
        if all((seat, symbol) in known for seat in rivals):
            held = count(notes["hand"], symbol) + sum(known[seat, symbol] for seat in rivals)
            missing = count(CARDS, symbol) - held
            suspects = [card for card in suspects if count([card], symbol) == missing] or suspects

    useful = [
        move for move in legal
        if move["type"] == "ask-one"
        and (move["target"], move["symbol"]) not in known
        and 0 < count(suspects, move["symbol"]) < len(suspects)
    ]
    if useful:
        # Finish a symbol that is partly known before starting another.
        return max(useful, key=lambda move: sum((seat, move["symbol"]) in known for seat in rivals))
    return {"type": "accuse", "suspect": suspects[0]}


for line in sys.stdin:
    print(json.dumps(choose(json.loads(line))), flush=True)
