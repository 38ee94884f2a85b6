"""Brings a colored page of release 0.2.0 up to date, so that it looks as it did.

There, one part could be several things, such as the castle's sun and a gumdrop. Each of them gets its paint.
"""

from kidsplay.core.documents import Json

# For each page, the parts of that release which are now several areas.
_SPLIT = {
    "castle": {
        "sun": "sun gumdrop_2 top_window left_window right_window "
        "top_knob left_knob right_knob left_small_knob right_small_knob",
        "icing": "cloud icing arch",
        "towers": "right_turret left_turret top_tower right_tower left_tower",
        "small_domes": "left_small_dome right_small_dome top_flag gumdrop_4",
        "top_dome": "top_dome stripes heart left_flag right_flag",
        "left_dome": "left_dome gumdrop_1 gumdrop_3",
    },
    "bear": {
        "cloud": "cloud right_ear left_ear muzzle",
    },
    "chef": {
        "grass": "grass leaves",
        "shoes": "right_shoe left_shoe",
        "face": "right_hand left_hand face",
        "fruit": "cherry strawberry",
    },
    "cowboy": {
        "rock": "rock buckle star",
        "face": "right_arm left_arm body face",
        "vest_and_boots": "right_boot vest left_boot",
        "hat": "belt hat",
        "bandana": "bandana hat_band",
    },
    "crown": {
        "grass": "grass leaf",
        "balloon": "balloon left_jewel right_jewel",
        "hair": "right_hair left_hair",
        "gown": "gown cap",
        "face": "right_hand left_hand face",
        "apron": "hem apron necklace",
        "crown": "sash crown",
    },
    "wizard": {
        "stars": "wand hem left_star right_star top_star pompom hat_star",
        "face": "right_hand left_hand face",
        "toadstool_stem": "toadstool_stem left_spot right_spot",
    },
    "gingerbread_house": {
        "sun": "sun stick",
        "chimney": "chimney candy_2 candy_5",
        "windows": "left_window right_window candy_1 candy_3 candy_4 candy_6",
        "door": "door heart",
    },
    "snail": {
        "spots": "left_spot middle_spot right_spot",
        "candy": "left_feeler right_feeler shell",
    },
    "whale": {
        "spout": "spout left_drop right_drop",
    },
}


def with_parts_split(stored: Json) -> Json:
    artwork = stored.get("artwork", {})
    split = _SPLIT.get(artwork.get("page"), {})
    fills = [
        (area, paint) for part, paint in artwork.get("fills", ()) for area in split.get(part, part).split()
    ]
    return stored | {"artwork": artwork | {"fills": fills}}
