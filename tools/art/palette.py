"""Every colour a model can have: a ramp of six tones for each material."""

import numpy as np

OUTLINE, SHADOW, MID, LIT, BRIGHT, GLINT = range(6)

# Darks lean cool and lights lean warm, which is what keeps four body tones from looking muddy.
RAMPS = {
    "steel": "141228 333a5e 586c94 8fa9c4 cfe2e8 ffffff",
    "gold": "2a1420 6e3a24 b06c28 e3a53a ffdc6e fffbd0",
    "iron": "100e1c 24243a 3c405a 5e6682 8d98ac d0dce0",
    "skin": "30141e 8a4444 c8745a f0a87c ffd2a4 ffeed0",
    "hair": "2e101a 7a2a20 bc4c22 ec7e2c ffb450 ffe090",
    "cape": "220a20 541234 8e1a3c cc2c40 f45c4c ff9a70",
    "blue": "0e1028 1a2450 243e7c 3462a8 5892cc 90c8e8",
    "hide": "1a0e18 38202a 5a342e 845036 ac7848 d0a068",
    "wood": "1c1018 42262a 6c4030 9a6638 c49452 e4c07c",
    "bone": "281c28 6c5a60 a89484 dccaa8 fcf4d8 ffffff",
    "green": "0e1a20 21443c 3a703e 6aa040 a8cc58 e0f090",
    "belly": "16201c 445434 78884a aab862 d8dc8c f4f8c0",
    "red": "200c1c 501c34 8a2e38 c44c3a ec8250 ffc088",
    "plum": "140c24 2e1a4a 4e2a72 7844a0 a870c8 d8b0f0",
    "stone": "14121f 2e2e48 484a66 6a6c84 9896a4 c0bcb8",
    "moss": "0e1a20 1e3a38 2e563e 4a7844 74a050 a8c868",
    "clay": "20101c 4e2830 7e4238 ac6644 d4945c f0c088",
    "dark": "0c0812 140c1a 1c1020 241426 2c182c 2c182c",
    "magic": "0c2c54 1c78b8 28b0e0 68e8f8 c8ffff ffffff",
    "ember": "4a1018 d03c1c ff8424 ffc840 fff4a0 ffffff",
    "jade": "0a141e 143240 205c64 388c84 78c4a8 d4f4d8",
    "straw": "2a1c1a 7a5a34 b89448 e4c870 fcf0b0 fffce8",
    "sallow": "1c2426 3a4a38 5a6c44 7c9050 a0b064 d0d890",
    "teal": "081a26 104a5c 14808c 24b8b0 6ce8cc c0ffe8",
    "witchfire": "0a1c18 14803c 58e02c c8ff3c f8ffd0 ffffff",
    "ochre": "301414 80401c c8741c f0a828 ffd050 fff0a0",
    "linen": "242038 7c7c9c b8b8cc e8e4e4 fffcf4 ffffff",
}
MATERIALS = {name: index for index, name in enumerate(RAMPS)}

# Indexed by material, tone and channel.
PALETTE = np.array(
    [[list(bytes.fromhex(tone)) for tone in ramp.split()] for ramp in RAMPS.values()], np.uint8
)

IS_METAL = np.isin(list(RAMPS), ["steel", "gold", "iron"])
IS_GLOWING = np.isin(list(RAMPS), ["magic", "witchfire", "ember"])
IS_TRIM = np.isin(list(RAMPS), ["gold", "bone", "magic", "ember", "wood"])

Rgb = tuple[int, int, int]


def colour(material: str, tone: int) -> Rgb:
    red, green, blue = PALETTE[MATERIALS[material], tone].tolist()
    return red, green, blue
