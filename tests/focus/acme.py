"""A site whose blog, listed first, outweighs all else."""

from loopback import name_of

MENU = {"/blog/": "Blog", "/guides/": "Guides", "/about/": "About us", "/careers/": "Careers"}
PEOPLE = ["Ada Quill", "Boris Fenn", "Cleo Marsh", "Dov Arkin", "Edda Voss", "Finn Oake"]
ROLES = ["Welder", "Sales Manager", "Data Analyst", "Senior Engineer", "Office Assistant", "Product Designer"]
BIO = (
    "<h2>Vice President</h2><p>{0} is Vice President of Operations at Acme. She joined Acme in 2015 and has over 20"
    " years of experience leading teams. She holds an MBA and a bachelor's degree, and lives with her family.</p>"
)
JOB = (
    "<p>Full-time. Location: Leeds. We are looking for a {0} to join our team.</p><h2>Responsibilities</h2>"
    "<p>You will work with the team.</p><h2>Requirements</h2><p>Three years of experience, strong communication"
    " skills.</p><h2>Benefits</h2><p>Competitive salary. Apply now.</p>"
)


def framed(title, body="", kind="page"):
    menu = "".join(f'<li><a href="{path}">{text}</a></li>' for path, text in MENU.items())
    return f'<title>{title}</title><body class="{kind}"><nav><ul>{menu}</ul></nav><main><h1>{title}</h1>{body}</main>'


def listing(links, kind="cards"):
    items = "".join(f'<li><a href="{path}">{text}</a></li>' for path, text in links.items())
    return f'<ul class="{kind}">{items}</ul>'


def paths_of(folder, titles):
    return {f"{folder}{title.lower().replace(' ', '-')}/": title for title in titles}


def essays(folder, count):
    return paths_of(folder, (f"Why {name_of(number)} matters more than you think" for number in range(count)))


BIOS, JOBS = paths_of("/about/team/", PEOPLE), paths_of("/careers/", ROLES)


def acme(posts=60):
    """Routes by path. The team is two clicks from home, and the jobs are on three pages of a list."""
    blog, guides, jobs = essays("/blog/", posts), essays("/guides/", 30), list(JOBS.items())
    routes = {
        "/": framed("Acme"),
        "/blog/": framed("Blog", listing(blog)),
        "/guides/": framed("Guides", listing(guides)),
        "/about/": framed("About us", '<p>Acme makes anvils. <a href="/about/team/">Our team</a></p>'),
        "/about/team/": framed("Our team", listing(BIOS)),
    }
    for number, path in enumerate(["/careers/", "/careers/page/2/", "/careers/page/3/"]):
        pager = f'<div class="pager"><a href="/careers/page/{number + 2}/">Next</a></div>' * (number < 2)
        routes[path] = framed("Careers", listing(dict(jobs[2 * number : 2 * number + 2])) + pager)
    routes |= {path: framed(title, "<p>Here are five tips.</p>", "post") for path, title in (blog | guides).items()}
    routes |= {path: framed(name, BIO.format(name), "person") for path, name in BIOS.items()}
    return routes | {path: framed(role, JOB.format(role), "vacancy") for path, role in JOBS.items()}
