import pytest
from extracting import alone, fill, html, json_ld

TEXT = "<p>This paragraph goes on for a while about the subject, as the first paragraph of such a page does.</p>"


@pytest.mark.parametrize(
    ("title", "body", "number", "name"),
    [
        ("CS 537", "<h1>CS 537: Operating Systems</h1>", "CS 537", "Operating Systems"),
        ("CS 537, Fall 2024", "<h1>CS 537, Operating Systems, Fall 2024</h1>", "CS 537", "Operating Systems"),
        ("", "<h1>CS537 - Operating Systems (Spring 2025)</h1>", "CS537", "Operating Systems"),
        ("", "<h1>Operating Systems (CS-537) – Winter 2024/25</h1>", "CS-537", "Operating Systems"),
        ("", "<h1>Fall '24: Operating Systems</h1>", "", "Operating Systems"),
        ("", "<h1>Operating Systems 2024-25</h1>", "", "Operating Systems"),
        ("", "<h1>CS 537 Operating Systems Autumn Quarter 2023</h1>", "CS 537", "Operating Systems"),
        ("", "<h1>Betriebssysteme (IN2107), WS 2024/25</h1>", "IN2107", "Betriebssysteme"),
        ("", "<h1>6.006 Introduction to Algorithms</h1>", "6.006", "Introduction to Algorithms"),
        ("", "<h1>15-213: Computer Systems</h1>", "15-213", "Computer Systems"),
        ("", "<h1>MATH 2010: Linear Algebra</h1>", "MATH 2010", "Linear Algebra"),
        ("", "<h1>Physics 210: Waves, Optics and Heat</h1>", "Physics 210", "Waves, Optics and Heat"),
        ("", "<h1>HIST 210: Europe since 1945</h1>", "HIST 210", "Europe since 1945"),
        ("", "<h1>HIST 211: Europe, 1914–1945</h1>", "HIST 211", "Europe, 1914–1945"),
        ("", "<h1>HIST 212: The Arab Spring</h1>", "HIST 212", "The Arab Spring"),
        ("", "<h1>Java 17 Programming</h1>", "", "Java 17 Programming"),
        (
            "CS 537 Home Page",
            "<h1>CS 537</h1><h2>Operating Systems</h2><h3>Fall 2024</h3>",
            "CS 537",
            "Operating Systems",
        ),
        ("CS 537", "<h1>CS 537<br>Introduction to<br>Compilers</h1>", "CS 537", "Introduction to Compilers"),
        ("Ethics | Fenwick", "<h1>Ethics</h1><p>Module code: PHI1020</p>", "PHI1020", "Ethics"),
        ("Ethics | Fenwick", "<h1>Ethics</h1><dl><dt>Course number</dt><dd>40213</dd></dl>", "40213", "Ethics"),
        ("Ethics | Fenwick", "<p>PHIL 220</p><h1>Ethics</h1><p>Prerequisite: PHIL 101</p>", "PHIL 220", "Ethics"),
        ("Ethics | Fenwick", "<h1>Ethics</h1><p>Prerequisites: PHIL 101</p><p>Room: HH 204</p>", "", "Ethics"),
        ("Ethics | Fenwick", "<h1>Ethics</h1><p>Mon 12-14h, Fall 2024</p>", "", "Ethics"),
        ("Ethics | Fenwick", "<h1>Ethics</h1><p>Meets in GHC 4401</p>", "", "Ethics"),
        (
            "Ethics | Fenwick",
            "<h1>Ethics</h1><h3>Prerequisites</h3><ul><li>Logic</li><li>PHIL 101</li></ul>",
            "",
            "Ethics",
        ),
        ("Ethics | Fenwick", "<h1>Ethics</h1><p>Not open to students with credit for PHIL 101</p>", "", "Ethics"),
        ("", "<h1>PHIL 229 / LAW 229: Ethics</h1>", "PHIL 229", "Ethics"),
        ("", "<h1>HIST 301: America after 2001</h1>", "HIST 301", "America after 2001"),
        ("", "<h1>CS 538: Working from Home</h1>", "CS 538", "Working from Home"),
        ("Syllabus", "<h1>Syllabus</h1><p>Course code: BIO 110</p><p>Course title: Cells</p>", "BIO 110", "Cells"),
        ("CS 537 Home Page", "<h1>CS 537 Home Page</h1><h2>Announcements</h2>", "CS 537", ""),
    ],
)
def test_course(title, body, number, name):
    row = alone("course", title, body + TEXT)
    assert (row.course_number, row.name) == (number, name)


@pytest.mark.parametrize(
    ("body", "role"),
    [
        ("<h1>Ada Quill</h1><p>Chief Financial Officer</p>", "Chief Financial Officer"),
        ("<p>Chief Financial Officer</p><h1>Ada Quill</h1>", "Chief Financial Officer"),
        ("<h1>Ada Quill, Chief Financial Officer</h1>", "Chief Financial Officer"),
        ("<h1>Ada Quill – CFO</h1>", "CFO"),
        ("<h1>Ada Quill <small>Head of Sales</small></h1>", "Head of Sales"),
        ("<h1>Ada Quill<br>Head of Sales</h1>", "Head of Sales"),
        ("<h1>Dr. Ada Quill, PhD</h1><h2>Vice President, Research</h2>", "Vice President, Research"),
        ("<h1>Meet Ada Quill</h1><p>Co-Founder &amp; CEO at Brindle</p>", "Co-Founder & CEO"),
        ("<h1>Our Team</h1><h2>Ada Quill</h2><h3>Data Scientist</h3>", "Data Scientist"),
        ('<h1 class="logo">Brindle</h1><h2>Ada Quill</h2><p>Partner</p>', "Partner"),
        ('<h1>Ada Quill</h1><p class="role">Keeper of the Kilns</p>', "Keeper of the Kilns"),
        ("<h1>Ada Quill</h1><dl><dt>Office</dt><dd>Leeds</dd><dt>Position</dt><dd>Potter</dd></dl>", "Potter"),
        ("<h1>Ada Quill</h1><p>Lecturer, Department of Physics, Fenwick University</p>", "Lecturer"),
        ("<h1>Ada Quill</h1><p>Managing Partner, Tern Capital, LLC</p>", "Managing Partner"),
        ("<h1>Ada Quill</h1><p>Senior Lecturer Dipl.-Ing. Dr.techn.</p>", "Senior Lecturer"),
        ('<h1>Ada Quill</h1><p><a href="/scholar">Google Scholar</a></p>', ""),
        ("<h1>Ada Quill</h1><p>Member • Top Rated</p>", "Member"),
        ("<h1>Ada Quill</h1><p>Geschäftsführerin</p>", "Geschäftsführerin"),
        ("<h1>Ada Quill</h1><p>Directrice générale</p>", "Directrice générale"),
        ("<h1>Ada Quill</h1><p>Department of Physics</p><p>Associate Professor</p>", "Associate Professor"),
        (
            "<h1>Ada Quill</h1><p>Ada is the Chief Financial Officer of Brindle. She lives in Leeds.</p>",
            "Chief Financial Officer",
        ),
        ("<h1>Ada Quill</h1><p>I am a third-year PhD student in the Robotics Lab.</p>", "PhD student"),
        ("<h1>Ada Quill</h1><p>Before Brindle, Ada served as Director of Sales at Tern.</p>", ""),
        ("<h1>Ada Quill</h1><p>Advisor: Professor Ben Marsh</p>", ""),
        ("<h1>Ada Quill</h1><h2>About Me</h2>", ""),
        ("<h1>Ada Quill</h1><p>Leeds, England</p>", ""),
        ("<h1>Ada Quill</h1><p>University of Fenwick</p>", ""),
        ('<h1>Ada Quill</h1><p>Leeds</p><h2>Other team members</h2><a href="/ben">Ben Marsh</a><p>CTO</p>', ""),
    ],
)
def test_person(body, role):
    row = alone("bio", "Ada Quill | Brindle", body + TEXT)
    assert (row.name, row.role) == ("Ada Quill", role)


@pytest.mark.parametrize(
    "name",
    ["Ada Baker-Head", "Tom Marsh, Jr.", "Dean Porter", "Zoë van der Meer", "王小明", "अदा शर्मा", "Hon Ming Lau"],
)
def test_a_persons_name_stays_whole_and_is_no_role(name):
    row = alone("faculty", f"{name} | Fenwick University", f"<h1>{name}</h1><p>Professor</p>{TEXT}")
    assert (row.name, row.role) == (name, "Professor")


@pytest.mark.parametrize("label", ["job", "product", "project", "press", "recipe"])
@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("{} | Brindle", "<h1>{}</h1>"),
        ("Brindle - {}", "<h1>{}</h1>"),
        ("Brindle", "<h1>{}</h1>"),
        ("", "<h1>{}</h1>"),
        ("{} | Brindle", ""),
        ("{} - Brindle", "<h2>{}</h2>"),
        ("{} | Brindle", "<h1>{} | Brindle</h1>"),
        ("{} | Brindle", '<header><h1><a href="/">Brindle</a></h1></header><h2>{}</h2>'),
        ("{} | Brindle", "<header><h1>Brindle</h1></header><main><h2>{}</h2></main>"),
        ("Brindle: {}", "<h1>Brindle</h1><h2>{}</h2><footer>© 2024 Brindle Ltd</footer>"),
        ("{} | Brindle", '<div class="title">{}</div><h2>Overview</h2>'),
        ("Buy the best, at low prices | Brindle", "<h1>{}</h1><h2>Details</h2>"),
    ],
)
def test_name_on_a_site_of_one_page(label, title, body):
    name = "Solar Kiln Design"
    assert alone(label, title.format(name), body.format(name) + TEXT).name == name


@pytest.mark.parametrize(
    ("label", "heading", "name"),
    [
        ("job", "Data Engineer (m/w/d)", "Data Engineer (m/w/d)"),
        ("job", "Engineer - Payments", "Engineer - Payments"),
        ("job", "We're hiring: Data Engineer", "Data Engineer"),
        ("job", "Research Intern (Summer 2025)", "Research Intern"),
        ("product", "Wall Calendar 2025", "Wall Calendar 2025"),
        ("product", "Trail Jacket – Moss, Large", "Trail Jacket – Moss, Large"),
        ("press", "Press release: Brindle wins Kettle of 2024", "Brindle wins Kettle of 2024"),
        ("press", "Brindle: a second plant – and a third", "Brindle: a second plant – and a third"),
        ("project", "KILN: Firing with Sunlight", "KILN: Firing with Sunlight"),
        ("project", "Welcome to the Robotics Lab", "Robotics Lab"),
        ("job", "Careers", ""),
        ("job", "Apply for Data Engineer", "Data Engineer"),
        ("job", "Stellenangebot: Data Engineer", "Data Engineer"),
        ("job", "Data Engineer (Ref: 4521)", "Data Engineer"),
        ("job", "Data Engineer#", "Data Engineer"),
        ("job", "Engineer, C#", "Engineer, C#"),
        ("product", "501", "501"),
        ("project", "Project: Clay Atlas", "Clay Atlas"),
        ("press", "Trading update – 2 February 2022", "Trading update – 2 February 2022"),
    ],
)
def test_what_belongs_to_a_name(label, heading, name):
    assert alone(label, f"{heading} | Brindle", f"<h1>{heading}</h1>{TEXT}").name == name


def test_markup_that_disagrees_with_the_page_is_ignored():
    head = json_ld("Product", name="Default Product") + '<meta property="og:title" content="Shop now">'
    assert alone("product", "Shop | Brindle", f"<h1>Heron Kettle</h1>{TEXT}", head).name == "Heron Kettle"


def test_pages_that_share_a_name_keep_it():
    terms = ["Fall 2023", "Fall 2024", "Spring 2025"]
    pages = {
        f"/{number}": html(f"Ethics - {term} | Fenwick", f"<h1>Ethics - {term}</h1><h2>Week {number}</h2>{TEXT}")
        for number, term in enumerate(terms)
    }
    assert [row.name for row in fill("course", pages)] == ["Ethics"] * 3


@pytest.mark.parametrize("count", [2, 6])
def test_the_site_shows_which_part_of_a_title_is_its_own_name(count):
    jobs = ["Potter", "Glazer", "Kiln Hand", "Night Porter", "Packer", "Clay Buyer"][:count]
    pages = {
        f"/jobs/{number}": html(f"Brindle Home Goods - {job}", f"<h1>Brindle Home Goods</h1><b>{job}</b>{TEXT}")
        for number, job in enumerate(jobs)
    }
    assert [row.name for row in fill("job", pages)] == jobs


def test_a_hubs_links_point_out_the_name():
    names = ["Ada Quill", "Ben Marsh", "Cy Okafor"]
    pages = {
        f"/team/{number}": html("Brindle", f"<p>Joined in {2010 + number}</p><p>{name}</p>{TEXT}")
        for number, name in enumerate(names)
    }
    hub = html("Team", "".join(f'<a href="{path}">{name}</a>' for path, name in zip(pages, names, strict=True)))
    assert [row.name for row in fill("bio", pages, {"/team/": hub})] == names


def test_clear_pages_teach_an_unclear_one():
    roles = {"Ada Quill": "Director", "Ben Marsh": "Engineer", "Cy Okafor": "Analyst", "Di Varga": "Kiln Whisperer"}
    pages = {
        f"/team/{number}": html(f"{name} | Brindle", f'<h1>{name}</h1><p class="x">{role}</p>{TEXT}')
        for number, (name, role) in enumerate(roles.items())
    }
    assert fill("bio", {"/team/3": pages["/team/3"]})[0].role == ""
    assert [row.role for row in fill("bio", pages)] == list(roles.values())


@pytest.mark.parametrize(
    "number",
    [
        *("COMP SCI 537", "E C E 252", "CS 1", "Math 1A", "Stat 20", "Spanish 101", "CSCI-GA 2250", "CSCI-UA.0101"),
        *("CSC369H1", "01:198:111", "6.S191", "18.06", "21H.101", "2IL50", "4CCS1PPA", "COMPSCI 1JC3"),
    ],
)
def test_forms_of_a_course_number(number):
    row = alone("course", f"{number}: Ethics | Fenwick", f"<h1>{number}: Ethics</h1>{TEXT}")
    assert (row.course_number, row.name) == (number, "Ethics")


@pytest.mark.parametrize(
    "tail",
    [
        *(". 3 Credit Hours.", " (3 credits)", " (4)", " 4 Units", " (7.5 ECTS)", " (3-0-3)", " (F24)", ", Sp25"),
        *(" (Jan-May 2024)", ", Monsoon 2024", " (Academic Year 2024/25)", ", First Semester 2024", " Fall-2024"),
        *(" – Summer Session II 2024", " (a.a. 2024/2025)", " (Curso 2024-25)", " (Sommer 2024)", " HT24"),
    ],
)
def test_credits_and_terms_are_neither_name_nor_number(tail):
    row = alone("course", f"Ethics{tail} | Fenwick", f"<h1>Ethics{tail}</h1>{TEXT}")
    assert (row.course_number, row.name) == ("", "Ethics")


@pytest.mark.parametrize(
    "form",
    [
        *("{} MA, MSc, PhD", "{}, PharmD", "{}, PA-C", "{}, CFP®, ChFC®", "{} FCAS", "{}, LEED AP", "{} BSc (Hons)"),
        *("{} (she/her)", "{}, Ph.D. '09", "{} (Partner)", "Hi, I’m {} 👋", "Get to know {}", "{}'s Profile"),
        *("Staff Profile: {}", "{} - Biography", "Attorney {}", "Associate Professor {}", "The Hon. {}", "Judge {}"),
        *("Frau Dr. {}", "Avv. {}", "dr hab. inż. {}", "Prof.ssa {}", "M.Sc. {}"),
    ],
)
def test_what_stands_around_a_persons_name(form):
    heading = form.format("Ada Quill")
    assert alone("bio", f"{heading} | Brindle", f"<h1>{heading}</h1>{TEXT}").name == "Ada Quill"


@pytest.mark.parametrize("banner", ["News Details", "Media Centre", "Search Results"])
def test_a_sections_banner_is_no_name(banner):
    assert alone("press", f"{banner} | Brindle", f"<h1>{banner}</h1><h2>Brindle wins</h2>{TEXT}").name == "Brindle wins"


def test_a_separator_in_brackets_does_not_cut_a_name():
    jobs = [f"{job} (Remote - US)" for job in ("Potter", "Glazer", "Packer")]
    pages = {f"/jobs/{n}": html(f"{job} | Brindle", f"<h1>{job}</h1>{TEXT}") for n, job in enumerate(jobs)}
    assert [row.name for row in fill("job", pages)] == jobs


def test_a_badge_in_the_heading_is_no_part_of_the_name():
    body = f'<h1><span class="badge">Sale</span> Heron Kettle</h1>{TEXT}'
    assert alone("product", "Heron Kettle | Brindle", body).name == "Heron Kettle"


@pytest.mark.parametrize("mark", ["//", "\\", "<", "‹", "→", "―", "│", "✦"])
def test_the_sites_name_is_cut_off_at_any_separator(mark):
    jobs = ["Potter", "Glazer", "Packer"]
    assert [row.name for row in fill("job", {f"/{job}": html(f"{job} {mark} Brindle", TEXT) for job in jobs})] == jobs


def test_an_ending_that_headings_share_is_not_the_sites_name():
    jobs = [f"{job} - Remote" for job in ("Potter", "Glazer", "Packer")]
    pages = {f"/jobs/{n}": html(f"{job} | Brindle", f"<h1>{job}</h1>{TEXT}") for n, job in enumerate(jobs)}
    assert [row.name for row in fill("job", pages)] == jobs
