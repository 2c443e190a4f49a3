"""The rules of effects, which every ruleset has. `injuries.rules.effect` defines one."""
