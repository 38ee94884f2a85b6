import pytest

from kidsplay.formats.check_report import Secrets

FOLDERS = {"/home/ana/.local/kidsplay": "data", "Ana Ruiz": "data", "data": "data", r"C:\Ana Ruiz\app": "app"}
SECRETS = Secrets(
    {"Ana's (2) buds": "microphone", "ana model": "model", "": "unset"},
    FOLDERS,
    ["Lu Wen", "ana7", "Will de la Cruz", "data"],
)


@pytest.mark.parametrize(
    ("message", "told"),
    [
        ("/home/ana/.local/kidsplay can be written.", "<data> can be written."),
        ("/home/ana/.local/kidsplay/kiosk.db is damaged.", "<data>/kiosk.db is damaged."),
        ("/home/ana/.local/kidsplay-rosa/kiosk.db is damaged.", "<path> is damaged."),
        ("No data in Ana Ruiz/models.", "No data in <data>/models."),
        (r"C:\Ana Ruiz\app\voices\en cannot be read.", r"<app>\voices\en cannot be read."),
        (r"Failed (D:\Users\Rosa Diaz\x.dll).", "Failed (<path>)."),
        (r"Failed: '\\rosas-pc\share\x'", "Failed: '<path>'"),
        ("Failed: ~/Rosa Diaz/x", "Failed: <path>"),
        ("'Ana's (2) buds' is gone, and ana model too.", "'<microphone>' is gone, and <model> too."),
        ("WEN's and ana-laptop failed, not Luis's.", "<name>'s and <name>-laptop failed, not Luis's."),
        ("Plug it in and it will work.", "Plug it in and it will work."),
        ("No se oyó a la narradora (de ana y wen).", "No se oyó a la narradora (<name> <name> y <name>)."),
        ("Failed (no (2) mic of will here).", "Failed (no (2) mic of <name> here)."),
        ("/dev/x failed (in/out of will here).", "<path> of <name> here)."),
        (
            "Failed on 'buds of will today' for Will, too.",
            "Failed on 'buds of <name> today' for <name>, too.",
        ),
        ("Settings > Apps > kidsplay, input/output", "Settings > Apps > kidsplay, input/output"),
    ],
)
def test_what_could_name_somebody_is_hidden(message, told):
    assert SECRETS.without_names(SECRETS.hidden_in(message)) == told
