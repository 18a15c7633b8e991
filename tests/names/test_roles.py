import pytest
from extracting import alone, fill, html

LIFE = "<p>Ada studied at Fenwick University, spent twelve years abroad, and now lives in Leeds with two cats.</p>"


def role_of(body):
    return alone("bio", "Ada Quill | Brindle", f"<h1>Ada Quill</h1>{body}{LIFE}").role


@pytest.mark.parametrize(
    "role",
    [
        *("Shareholder", "Dental Hygienist", "Physical Therapist", "Sommelier", "Notary Public", "Scrum Master"),
        *("Post-doc", "Adjunct Faculty", "Asst. Prof.", "C.E.O.", "GM, Europe", "3D Artist", "Email Marketer"),
        *("Chair, Department of Physics", "Director of Microsoft 365 Services", "Class of 1950 Professor of Law"),
        *("Member of the Executive Committee", "Chief Search Officer", "Head Office Manager", "Dean, School of Law"),
        *("Oberärztin", "Mitglied des Vorstands", "Maîtresse de conférences", "Consejero Delegado", "Avvocato"),
        *("Universitair docent", "Sócio", "Adiunkt", "Доцент", "Genel Müdür", "代表取締役社長", "首席执行官"),
    ],
)
def test_a_position_is_taken_whole(role):
    assert role_of(f"<p>{role}</p>") == role


@pytest.mark.parametrize(
    "body",
    [
        "<p>Associate Professor (she/her)</p>",
        "<p>Associate Professor | ada@brindle.example | 555-0100</p>",
        "<p>Associate Professor <a href='mailto:ada@brindle.example'>ada@brindle.example</a></p>",
        "<p>Associate Professor since 2019</p>",
        "<p>Associate Professor (2019–present)</p>",
        "<p>Associate Professor, Room 204</p>",
        "<p>Associate Professor, Brindle</p>",
        "<p>Associate Professor, School of Natural Sciences</p>",
        "<p>Associate Professor in the Department of Physics</p>",
        "<p><span>Associate Professor</span><span>Houston</span></p>",
        "<p><span class='title'>Associate Professor</span> <span class='office'>Houston</span></p>",
        "<p>Senior Member, IEEE</p><p>Associate Professor</p>",
        "<p>Status: Associate Professor</p>",
        "<p>Primary Appointment: Associate Professor</p>",
        "<p>Positions:</p><ul><li>Associate Professor</li></ul>",
        "<table><tr><td>Designation</td><td>:</td><td>Associate Professor</td></tr></table>",
        "<table><tr><td>Title:</td><td>Dr.</td></tr><tr><td>Position:</td><td>Associate Professor</td></tr></table>",
    ],
)
def test_what_stands_beside_a_position_is_left_out(body):
    assert role_of(body) == "Associate Professor"


@pytest.mark.parametrize("role", ["Senior Vice President and<br>Treasurer", "Vice President,<br>Global Operations"])
def test_a_position_may_be_broken_over_lines(role):
    assert role_of(f"<p>{role}</p>") == role.replace("<br>", " ")


@pytest.mark.parametrize(
    ("title", "heading"),
    [
        ("Leadership", "<h1>Chief Financial Officer</h1><h2>Ada Quill</h2>"),
        ("Chief Financial Officer", "<h1>Chief Financial Officer</h1><h2>Ada Quill</h2>"),
        ("Ada Quill", "<h1><span class='role'>Chief Financial Officer</span> <span class='name'>Ada Quill</span></h1>"),
        ("Chief Financial Officer: Ada Quill", "<h1>Chief Financial Officer: Ada Quill</h1>"),
    ],
)
def test_a_position_may_head_the_page(title, heading):
    row = alone("bio", f"{title} | Brindle", heading + LIFE)
    assert (row.name, row.role) == ("Ada Quill", "Chief Financial Officer")


@pytest.mark.parametrize(
    ("sentence", "role"),
    [
        ("Ada Quill has served as Treasurer since March 2019.", "Treasurer"),
        ("Ms. Quill has been our Chief Operating Officer since 2018.", "Chief Operating Officer"),
        ("Ada Quill was appointed Chief Executive Officer in June 2020.", "Chief Executive Officer"),
        ("Ada joined Brindle in 2015 as an analyst and is now Head of Sales.", "Head of Sales"),
        ("As Head of Sales, Ada leads forty people in three countries.", "Head of Sales"),
        ("Ada Quill, Brindle's Chief People Officer, joined the company in 2019.", "Chief People Officer"),
        ("Ada is responsible for finance as our Chief Financial Officer.", "Chief Financial Officer"),
        ("Ada is Senior Vice President, Human Resources at Brindle.", "Senior Vice President, Human Resources"),
        (
            "Ada was born in York and is the founder and chief executive officer of Brindle.",
            "founder and chief executive officer",
        ),
        ("Ada is the firm’s managing partner and practises tax law.", "managing partner"),
        ("Ada is an experienced attorney focusing her practice on trusts.", "attorney"),
        ("Ada is the Ben L. Marsh Professor of Economics at Fenwick.", "Ben L. Marsh Professor of Economics"),
        ("Ada is a doctoral researcher supervised by Prof. Marsh.", "doctoral researcher"),
        ("Hi! I'm Ada, a PhD student at Fenwick working on kilns.", "PhD student"),
        ("I’m a 2nd year M.Sc. student at Fenwick.", "M.Sc. student"),
        (f"Ada took her degrees in Leeds{', and in York' * 25}. She is currently a Lecturer at Fenwick.", "Lecturer"),
        ("Ada Quill ist seit 2019 Geschäftsführerin der Brindle GmbH.", "Geschäftsführerin"),
        ("Ada Quill es directora financiera de Brindle desde 2019.", "directora financiera"),
    ],
)
def test_a_sentence_gives_the_present_position(sentence, role):
    assert role_of(f"<p>{sentence}</p>") == role


@pytest.mark.parametrize(
    "body",
    [
        "<p>Ada joined Brindle in 2015 as a Sales Associate. She now runs the Leeds office.</p>",
        "<p>Ada trained as an architect and now makes pots in Leeds.</p>",
        "<p>Ada was elected President of the Leeds Bar Association in 2004.</p>",
        "<p>Ada is a member of the Leeds Bar Association and loves to sail.</p>",
        "<p>Ada is an avid reader and a keen gardener.</p>",
        "<p>Ada is a recognized leader in the field of ceramics.</p>",
        "<p>Ada is a graduate of Fenwick. Her husband is a teacher in Leeds.</p>",
        "<p>Ada is married to Professor Ben Marsh and has two children.</p>",
        "<p>My advisor is Professor Ben Marsh, and I work on kilns.</p>",
        "<p>I am advised by Professor Ben Marsh and work on kilns.</p>",
        "<p>Ben Marsh is our Chief Executive Officer and hired Ada in 2010.</p>",
        "<p>Ada reports to Ben Marsh, our Chief Executive Officer.</p>",
        "<h2>Experience</h2><ul><li>Director of Sales, Tern</li></ul>",
        "<h2>Memberships</h2><ul><li>Member, Leeds Bar Association</li></ul>",
        "<p>Juris Doctor, Fenwick School of Law</p>",
        "<p>Lawyer of the Year</p>",
        "<p>Best Student Paper Award</p>",
        "<p>Multi-agent systems, operator algebras</p>",
        "<p>School of Engineering</p>",
        "<p>Executive Leadership</p>",
        "<h2>Attorney Profile</h2>",
        "<p>Email this attorney</p>",
        "<p>Book an appointment with a doctor</p>",
        "<p>Title: Dr</p>",
        "<dl><dt>Advisor</dt><dd>Ben Marsh</dd></dl>",
        "<div class='breadcrumb'>Home / Managing Partner Office / Ada Quill</div>",
        "<blockquote><p>Ada is the best lawyer in town</p><cite>Ben Marsh, CEO of Tern</cite></blockquote>",
    ],
)
def test_what_is_not_this_persons_position(body):
    assert role_of(body) == ""


@pytest.mark.parametrize(
    "card",
    ['<h3><a href="/team/next">{}</a></h3><p class="position">{}</p>', "<h2>Our leadership</h2><h3>{}</h3><p>{}</p>"],
)
def test_a_colleagues_card_gives_no_role(card):
    people = {"Ada Quill": "Director", "Ben Marsh": "Engineer", "Cy Okafor": "Analyst"}
    pages = {
        f"/team/{number}": html(f"{name} | Brindle", f"<h1>{name}</h1>{LIFE}<p>Leeds</p>{card.format(*colleague)}")
        for number, (name, colleague) in enumerate(
            zip(["Di Varga", "Ed Nash", "Flo Reyes"], people.items(), strict=True)
        )
    }
    assert [row.role for row in fill("bio", pages)] == [""] * 3


def test_a_name_is_not_its_own_role():
    row = alone("student", "Ada Dean", f"<h1>Ada Dean</h1><p>Leeds</p><p>Ada Dean</p>{LIFE}")
    assert (row.name, row.role) == ("Ada Dean", "")
