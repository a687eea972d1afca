from .shell.command import main

raise SystemExit(main())
