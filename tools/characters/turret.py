"""The turret: a great crossbow on a tripod, in the hero's colours."""

from tools.art.geometry import Bone, polar, rotation, vec
from tools.art.model import Model
from tools.characters.character import Character
from tools.characters.dummy import DUMMY
from tools.characters.skeleton import LEFT, RIGHT, Skeleton

STIFFNESS = 0.45  # the share of a body's bending that the mount follows
MOUNT_HEIGHT = 22


def build_turret(model: Model, skeleton: Skeleton) -> None:
    """A pose's `heat` draws the string, and `thrown` takes the bolt away."""
    root, pose = skeleton.root, skeleton.pose
    top = MOUNT_HEIGHT + min(pose.hip[2], 0) * 1.5
    for yaw in 60, 180, 300:
        foot = root(*polar(yaw, 0, 12) + vec(0, 0, 1.5))
        model.limb([foot, root(0, 0, top - 7)], [1.7, 2.1], "wood")
        model.blob(foot, (2.6, 2.6, 1.8), "iron", root.turn, box=0.5)
    drum = [("gold", lambda x, y, z: abs(z - 3) > 2)]
    model.lathe(root(0, 0, top - 9), [0, 0.1, 6, 6.1], [0.1, 5, 5, 0.1], "blue", root.turn, paint=drum)
    twist, lean, tilt = (angle * STIFFNESS for angle in pose.spine)
    _crossbow(model, Bone(root(0, pose.hip[1], top), root.turn @ rotation(twist, -lean, tilt)), skeleton)


def _crossbow(model: Model, stock: Bone, skeleton: Skeleton) -> None:
    drawn = skeleton.pose.heat
    bands = [("gold", lambda x, y, z: abs(abs(y) - 8) < 1)]
    model.blob(stock(0, 0, 0), (2.6, 13, 2.2), "wood", stock.turn, box=1.2, paint=bands)
    model.blob(stock(0, -13, 0), (4.5, 2.4, 2.4), "iron", stock.turn, box=0.5)
    nock = stock(0, -1 - 8 * drawn, 2.6)
    for side in LEFT, RIGHT:
        tip = stock(side * (17 - 2 * drawn), 3 - 3 * drawn, 2)
        model.limb([stock(0, 10, 1), stock(side * 9, 9 - drawn, 1.5), tip], [2.3, 1.9, 1.1], "steel")
        model.blob(tip, 1.7, "gold")
        model.limb([tip, nock], [0.6, 0.6], "bone")
    if skeleton.pose.thrown <= 0.5:
        head = stock(0, 16 - 6 * drawn, 3)
        model.limb([nock, head], [1, 1], "bone")
        model.limb([head, stock(0, 21 - 6 * drawn, 3)], [2.3, 0.4], "magic")


TURRET = Character(
    name="turret", facings=8, clips=("ogre", "turret"), body=DUMMY.body, build_body=build_turret
)
