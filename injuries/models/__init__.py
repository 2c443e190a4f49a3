from injuries.models.injuries import Bloodloss, Bruise, Condition, DueRoll, Fatigue, Wound
from injuries.models.patient import Patient

__all__ = ["Bloodloss", "Bruise", "Condition", "DueRoll", "Fatigue", "Patient", "Wound"]
