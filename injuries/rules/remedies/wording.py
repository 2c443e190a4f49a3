"""What the sheet says about a remedy."""

from injuries.rules.duration import spoken
from injuries.rules.effect import amount_of
from injuries.rules.remedy import Remedy
from injuries.rules.words import listed


def summary_of(remedy: Remedy, fatigue_unit: str) -> str:
    """`Heals 2 HP for each energy, up to 4. Skill 15, which saves 1 energy.`"""
    magic = " spent on magic" if remedy.magic_only else ""
    amounts = [
        "heals all HP" if remedy.heals_all else remedy.heal and f"heals {amount_of(remedy.heal)} HP",
        remedy.fatigue and f"restores {amount_of(remedy.fatigue)} {fatigue_unit}{magic}",
    ]
    restores = listed([each for each in amounts if each])
    if restores and remedy.most_energy:
        restores += f" for each energy, up to {remedy.most_energy}"
    saving = f", which saves {remedy.energy_saved} energy" if remedy.energy_saved else ""
    sentences = [
        restores,
        "stops bleeding" if remedy.stops_bleeding else "",
        "stabilizes a mortal wound" if remedy.stabilizes else "",
        f"energy {remedy.cost}" if remedy.cost else "",
        f"skill {remedy.skill}{saving}" if remedy.skill else "",
        f"takes {spoken(remedy.seconds)}" if remedy.seconds else "",
    ]
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences if each)
