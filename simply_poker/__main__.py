"""Where the command starts."""

import gc
import sys

INTERRUPTED = 130


def main() -> int:
    gc.disable()  # Loading makes no garbage. The command turns this on again.
    try:
        from .shell import command  # Here, so that Ctrl-C is handled while it loads.

        return command.main()
    except KeyboardInterrupt:
        print("\nInterrupted." if sys.stderr.isatty() else "Interrupted.", file=sys.stderr)
        return INTERRUPTED


if __name__ == "__main__":
    raise SystemExit(main())
