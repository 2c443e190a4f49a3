"""Prognoses from fewer futures, for tests that ask for many and check none of their figures."""

from injuries.rules.prognosis import blows, forecast

BUDGETS = {
    forecast: ["WORK_FOR_A_TRIAL", "WORK_LEFT_ALONE", "WORK_FOR_A_QUICK_ANSWER", "WORK_FOR_OPTIONS"],
    blows: ["WORK_FOR_DEATHS", "WORK_UNTREATED", "WORK_FOR_HEALING"],
}


def shorten_forecasts(assign=setattr):
    for module, names in BUDGETS.items():
        for name in names:
            assign(module, name, getattr(module, name) // 8)
