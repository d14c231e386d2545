import json

from tools.art.manifest import write_manifest


def test_a_manifest_is_rewritten_only_if_it_has_changed(tmp_path):
    path, dot = tmp_path / "pack.json", {"images": ["dot.png"]}
    laid_out = json.dumps({"sprites": {"dot": dot}}, indent=8)
    path.write_text(laid_out, encoding="utf-8")
    write_manifest(path, {"sprites": {"dot": dot}})
    assert path.read_text(encoding="utf-8") == laid_out
    write_manifest(path, {"sprites": {"dot": dot, "spot": dot}})
    assert json.loads(path.read_bytes()) == {"sprites": {"dot": dot, "spot": dot}}
