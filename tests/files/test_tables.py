import pytest

from sitecls.errors import InputError
from sitecls.files.labels import read_labels
from sitecls.files.site_list import ListedSite, read_site_list

ONE, TWO = "https://acme.test/équipe/zoë", "birch.test/jobs?ids=1,2"


@pytest.fixture
def file(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "file.csv").write_bytes(text.encode(encoding))
        return tmp_path / "file.csv"

    return write


@pytest.mark.parametrize(
    "text",
    [
        f'url,label\n{ONE},bio\n"{TWO}",job\n',
        f"URL;Label\r\n{ONE};Bio\r\n{TWO};JOB\r\n",
        f"sep=;\nurl;label\n{ONE};bio\n{TWO};job",
        f"Label\tWebsite\tNotes\n bio \t {ONE} \tchecked\n\t\t\n\njob\t{TWO}\t\n",
        f"Our labels, March\n\nurl;label\r{ONE};bio\r{TWO};job\r{ONE};bio\rcedar.test;\r",
        f"{ONE}\tbio\0\n{TWO}\tjob\n",
        f'site,url,label,base_label,hub\nacme.test,{ONE},bio,other,http://acme.test/\nbirch.test,"{TWO}",job,job,\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_labels_as_people_save_them(file, text, encoding):
    assert read_labels(file(text, encoding)) == {ONE: "bio", TWO: "job"}


@pytest.mark.parametrize(
    "text",
    [
        f"{ONE}\n{TWO}\n",
        f"# prospects\n\n  {ONE}  \r\n{TWO}\r\n{ONE}\r\n",
        f"Prospects for spring\n\nCompany;Website;Phone\nAcme, Inc.;{ONE};555\n;;\nBirch;{TWO};556\n",
        f'name,URL\nAcme,{ONE}\nBirch,"{TWO}"\n',
    ],
)
def test_site_lists_as_people_save_them(file, text):
    assert [site.url for site in read_site_list(file(text, "utf-8-sig"))] == [ONE, TWO]


def test_excels_own_encoding(file):
    text = "Société;Website\r\nCafé des Frères;acme.test\r\nHôtel de la Forêt;birch.test\r\n"
    assert [site.url for site in read_site_list(file(text, "cp1252"))] == ["acme.test", "birch.test"]


def test_a_site_list_may_name_further_domains(file):
    listed = read_site_list(file('url,domains\nacme.test,"jobs.test/acme, shop.test"\nbirch.test,\n'))
    assert listed == [ListedSite("acme.test", ("jobs.test/acme", "shop.test")), ListedSite("birch.test")]


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_site_list, "", "holds no web address"),
        (read_site_list, "old,new\nacme.test,birch.test\n", "columns 1 and 2 both hold addresses"),
        (read_labels, "url\nacme.test\n", "no column is headed `label`"),
        (read_labels, "url,owner,state\nacme.test,Ione,done\n", "no column is headed `label`"),
        (read_labels, "url,label\nacme.test,\n", "no row with both"),
        (read_labels, 'url,label\nacme.test,"bio, job"\n', "line 2"),
    ],
)
def test_an_ambiguity_is_named(file, read, text, message):
    with pytest.raises(InputError, match=message):
        read(file(text))
