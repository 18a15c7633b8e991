"""A real crawl fills every column."""

from extracting import html

PEOPLE = {
    "Ada Quill": "Chief Financial Officer",
    "Ben Marsh": "Chief Executive Officer",
    "Cy Okafor": "General Counsel",
}
PRODUCTS = {"Heron Kettle": "1.299,00", "Tern Kettle": "89,90", "Wren Kettle": "45,00"}
NEWS = {"Brindle opens a plant": "25/01/2024", "Brindle buys Tern": "03/04/2024", "Brindle names a CFO": "07/05/2024"}
COURSES = {"Operating Systems": "CS 537", "Compilers": "CS 536", "Databases": "CS 564"}
SECTIONS = {
    "leadership": (
        PEOPLE,
        "<h1>{name}</h1><p>{field}</p><p>{name} joined Brindle in 2015 and serves on its executive team. Before that, "
        "she spent twelve years at Tern, where she led finance. She holds an MBA from Fenwick University.</p>",
    ),
    "products": (
        PRODUCTS,
        '<h1>{name}</h1><p class="price"><del>1.499,00 €</del> {field} €</p><p>In stock. SKU 41.</p>'
        "<button>Add to cart</button><h2>Specifications</h2><p>The {name} is steel. Free shipping over 50 €.</p>",
    ),
    "press-releases": (
        NEWS,
        "<h1>{name}</h1><p>{field}</p><p>FOR IMMEDIATE RELEASE. Brindle today announced the news: {name}. “We are "
        "pleased,” said its CEO.</p><h2>About Brindle</h2><p>Media contact: the press office.</p>",
    ),
    "courses": (
        COURSES,
        "<h1>{field}: {name} (Fall 2024)</h1><p>Instructor: Di Varga. Credits: 3. Prerequisites: CS 101.</p>"
        "<h2>Syllabus</h2><p>This course covers {name}, with lectures, homework, a midterm and a final exam.</p>",
    ),
}


def routes():
    menu = "".join(f'<a href="/{section}/">{section.title()}</a>' for section in SECTIONS)
    found = {"/": html("Brindle", f"<nav>{menu}</nav><h1>Brindle</h1>")}
    for section, (items, body) in SECTIONS.items():
        paths = {name: f"/{section}/{name.lower().replace(' ', '-')}" for name in items}
        links = "".join(f'<li><a href="{path}">{name}</a></li>' for name, path in paths.items())
        found[f"/{section}/"] = html(f"{section} | Brindle", f"<nav>{menu}</nav><h1>{section}</h1><ul>{links}</ul>")
        for name, path in paths.items():
            found[path] = html(f"{name} | Brindle", f"<nav>{menu}</nav>{body.format(name=name, field=items[name])}")
    return found


def test_every_column_is_filled(serve, crawl):
    rows = crawl(serve(routes()).url).rows
    columns = ("course_number", "role", "price", "currency", "date")
    found = {row["name"]: {column: row[column] for column in columns if row[column]} for row in rows}
    assert found == {
        "": {},
        **{name: {"role": role} for name, role in PEOPLE.items()},
        **{name: {"course_number": number} for name, number in COURSES.items()},
        "Heron Kettle": {"price": "1299.00", "currency": "EUR"},
        "Tern Kettle": {"price": "89.90", "currency": "EUR"},
        "Wren Kettle": {"price": "45.00", "currency": "EUR"},
        "Brindle opens a plant": {"date": "2024-01-25"},
        "Brindle buys Tern": {"date": "2024-04-03"},
        "Brindle names a CFO": {"date": "2024-05-07"},
    }
