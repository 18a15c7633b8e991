import pytest

from sitecls.focus.address import address_of, turns_page


@pytest.mark.parametrize("path", ["/a/b/", "/a/b.html", "/a/b/index.php", "/A/%62"])
def test_spellings_of_a_path_share_an_address(path):
    assert address_of(f"https://www.acme.example{path}") == address_of("https://acme.example/a/b")


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("/news/page/2/", "", True),
        ("/news/?page=3", "", True),
        ("/news/?start=20", "", True),
        ("/archive-2", "Older posts", True),
        ("/blog/page/2/", "", False),
        ("/news/next-generation-anvils/", "Next generation anvils are here", False),
    ],
)
def test_links_that_turn_a_lists_page(path, text, expected):
    assert turns_page(address_of("https://acme.example/news/"), f"https://acme.example{path}", text) is expected


def test_dated_folders_share_a_pattern():
    paths = ("/2023/04/a/", "/2024/11/b/", "/team/c/")
    first, second, third = (address_of(f"https://acme.example{path}").pattern for path in paths)
    assert first == second != third
