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
        f"{ONE}  # our oldest, and best\n{TWO}\n",
        f"Company;Website\n#1 Plumbing;{ONE}\n# Gone;cedar.test\nBirch;{TWO}\n",
        f"Company website;LinkedIn URL\n{ONE};social.test/acme\n{TWO};social.test/birch\n",
        f"Web address;Logo URL\n{ONE};cdn.test/acme.png\n{TWO};cdn.test/birch.png\n",
        f"Sites;;\n;;\nName;Internet;City\nAcme;{ONE};Oslo\nBirch;{TWO};Graz\n",
        f'name,URL\nAcme,{ONE}\nBirch,"{TWO}"\n',
    ],
)
def test_site_lists_as_people_save_them(file, text):
    assert [site.url for site in read_site_list(file(text, "utf-8-sig"))] == [ONE, TWO]


@pytest.mark.parametrize(
    ("name", "url", "encoding"),
    [
        ("Café des Frères", "acme.test", "cp1252"),
        ("Müller", "müller.test/über-uns/", "cp1252"),
        ("Núñez", "acme.test/josé-núñez", "cp1252"),
        ("Łódź Spółka", "acme.test", "cp1250"),
        ("Наша компания", "acme.test/вакансии", "cp1251"),
        ("北京科技有限公司", "acme.test", "gbk"),
        ("Café Müller", "acme.test", "mac_roman"),
    ],
)
def test_excels_own_encodings(file, name, url, encoding):
    assert read_site_list(file(f"Name;Website\r\n{name};{url}\r\n", encoding)) == [ListedSite(url)]


def test_a_site_list_may_name_further_domains(file):
    listed = read_site_list(file('url,domains\nacme.test,"jobs.test/acme, shop.test"\nbirch.test,\n'))
    assert listed == [ListedSite("acme.test", ("jobs.test/acme", "shop.test")), ListedSite("birch.test")]


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_site_list, "", "holds no web address"),
        (read_site_list, "old,new\nacme.test,birch.test\n", "columns 1 and 2 both hold addresses"),
        (read_site_list, 'name,url\nAcme,acme.test\n"Birch,birch.test\nCedar,cedar.test', "line 3 opens a quotation"),
        (read_site_list, "PK\x03\x04workbook.xml", "save it as CSV"),
        (read_labels, "url\nacme.test\n", "no column is headed `label`"),
        (read_labels, "url,owner,state\nacme.test,Ione,done\n", "no column is headed `label`"),
        (read_labels, "url,label\nacme.test,\n", "no row with both"),
        (read_labels, 'url,label\nacme.test,"bio, job"\n', "line 2"),
    ],
)
def test_an_ambiguity_is_named(file, read, text, message):
    with pytest.raises(InputError, match=message):
        read(file(text))
