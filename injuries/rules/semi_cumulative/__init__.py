"""Semi-cumulative Wounds: each wound stands alone, until six alike make a worse one."""

from injuries.rules.semi_cumulative.ruleset import SemiCumulative

RULESET = SemiCumulative()
