"""A server that believes itself on a laptop with several networks."""

import json
import os
from pathlib import Path

from tests.support.serving import ROOT, running

INTERFACES = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "vboxnet0": "192.168.56.1",
    "wlan0": "10.0.0.7",
    "unplugged": "169.254.3.4",
    "tun0": "fd00::7",
}


def on_a_laptop(*arguments, interfaces=INTERFACES):
    path = os.pathsep.join([str(Path(__file__).parent), str(ROOT)])
    variables = {"PYTHONPATH": path, "INTERFACES": json.dumps(interfaces)}
    return running("serve", *arguments, "--host", "0.0.0.0", env=variables)
