from tools.difficulty.command import main

raise SystemExit(main())
