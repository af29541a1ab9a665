import faulthandler
import sys

from tests.endurance.monkey import PART, report
from tests.endurance.trials import run_in_new_home

if __name__ == "__main__":
    faulthandler.enable()
    seed, actions, *_ = *map(int, sys.argv[1:]), PART
    print(*report([run_in_new_home("monkey", [seed, actions])]), sep="\n")
