"""A bot for Hang Ten and Family Golf. It keeps low cards, and pays no attention to matches."""
import json
import sys

def points(card):
    return 0 if card == "XX" else min("A23456789TJQK".index(card[0]) + 1, 10)

def choose(view):
    legal, mine, held = view["legal"], view["layouts"][view["seat"]], view["held"]
    if view["phase"] == "draw":
        return "pile" if "pile" in legal and points(view["pile"][-1]) < 4 else "deck"
    if view["phase"] != "place":
        return legal[0]
    if points(held) > 6 and "discard" in legal:
        return "discard"
    # A face-down card is None. Only a nine or higher is replaced before it.
    worst = max(range(len(mine)), key=lambda place: points(mine[place]) if mine[place] else 8.5)
    return f"swap {worst + 1}"

for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
