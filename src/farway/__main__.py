from farway.cli import main

main()
