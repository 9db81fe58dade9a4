"""How many of five films asked for by topic fit it: `python -m benchmarks.topics`.

topics.yml lists, for each request, the films that fit. It is model-labelled, and covers only films that have been
offered, so a film that it lacks counts as a misfit and is printed.
"""

from pathlib import Path

import yaml

from catrec_component import Recommender

ASKED, ENOUGH = 5, 3


def main() -> None:
    recommender, counts = Recommender.load(), []
    for request, fitting in yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes()).items():
        offered = [entry.item.label for entry in recommender.recommend(request, ASKED).items]
        others = [label for label in offered if label not in fitting]
        counts.append(len(offered) - len(others))
        print(f"{counts[-1]} of {ASKED}  {request}", *(f"not: {label}" for label in others), sep="; ")
    print(f"{sum(count >= ENOUGH for count in counts)} of {len(counts)} topics have at least {ENOUGH} films that fit;")
    print(f"{sum(counts)} of {ASKED * len(counts)} films fit.")


if __name__ == "__main__":
    main()
