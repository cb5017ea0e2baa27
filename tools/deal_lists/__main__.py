"""Makes, proves and assesses the shipped deals: python -m tools.deal_lists ACTION"""

import argparse

from tools.deal_lists.assessing import assess
from tools.deal_lists.kinds import write_kinds
from tools.deal_lists.making import make
from tools.deal_lists.proving import prove


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["make", "prove", "assess", "kinds"])
    parser.add_argument("--most", type=int, help="entries of each list; default: all")
    options = parser.parse_args()
    if options.most is not None and options.most < 1:
        parser.error("--most must be at least 1")
    if options.action == "make":
        make(options.most)
    elif options.action == "prove":
        print(f"{prove(options.most)} deals and puzzles replay to a win")
    elif options.action == "kinds":
        write_kinds()
    else:
        assess(options.most)


if __name__ == "__main__":
    main()
