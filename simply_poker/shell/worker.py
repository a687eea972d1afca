"""What `--grade` starts, once for each submission."""

import gc

if __name__ == "__main__":
    gc.disable()  # Loading makes no garbage. The worker turns this on again.
    from ..teaching.grader.worker import work
    from ..topics import TOPICS

    work(TOPICS)
