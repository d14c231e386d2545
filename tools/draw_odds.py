"""`python -m tools.draw_odds` compares first prizes with tickets, for docs/draw.md."""

from collections import Counter

from game.draw.method import Entrant, winners

DRAWS = 100_000
ENTRANTS = list(map(Entrant, "ABCDE", (1, 2, 5, 12, 30)))


def main() -> None:
    wins = Counter(next(winners(ENTRANTS, str(seed))) for seed in range(DRAWS))
    total = sum(each.tickets for each in ENTRANTS)
    print("| Tickets | Share of tickets | Share of wins |\n|---|---|---|")
    for name, tickets in ENTRANTS:
        print(f"| {tickets} | {tickets / total:.2%} | {wins[name] / DRAWS:.2%} |")
    due = {name: DRAWS * tickets / total for name, tickets in ENTRANTS}
    print(f"chi-squared {sum((wins[name] - due[name]) ** 2 / due[name] for name in due):.2f}")


if __name__ == "__main__":
    main()
