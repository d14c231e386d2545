import json

from PIL import Image

from tools.art import sheet

DOT = sheet.Drawing(2, 2, [['<circle r="1"/>']])


def test_a_pack_json_is_rewritten_only_if_its_sprites_have_changed(tmp_path, monkeypatch):
    def redraw(*keys):
        sheet.write_pack("dots", dict.fromkeys(keys, DOT), Image.new("RGB", (2, 2)), lambda _: None)
        return path.read_text(encoding="utf-8")

    monkeypatch.setattr(sheet, "PACKS", tmp_path)
    path = tmp_path / "dots" / "pack.json"
    laid_out = json.dumps(json.loads(redraw("dot")), indent=8)
    path.write_text(laid_out, encoding="utf-8")
    assert redraw("dot") == laid_out
    assert list(json.loads(redraw("dot", "spot"))["sprites"]) == ["dot", "spot"]
