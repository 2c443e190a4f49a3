#!/usr/bin/env python
"""The `woundbook` command, for use in a checkout."""

from campaign.config.console import main

if __name__ == "__main__":
    main()
