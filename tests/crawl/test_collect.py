import json
import subprocess
import sys

from loopback import flat_site, page, redirect

SCRIPT = """
import json, sys
from scrapy.settings import Settings
from sitecls.crawl.collect import collect_sites

found = collect_sites(sys.argv[1:], Settings({"AUTOTHROTTLE_ENABLED": False, "DOWNLOAD_DELAY": 0}), extra_pages=4)
sites = {site.name: [site.start, site.pages, len(list(site.saved.pages()))] for site in found.sites}
print(json.dumps([sites, found.failed]))
"""


def test_given_pages_come_first_then_their_site_within_a_budget(serve, tmp_path):
    site = serve(flat_site(40) | {"/old": redirect("/unlinked"), "/unlinked": page("Unlinked")})
    homeless = serve({"/lone": page("Lone")})
    given = [f"{site.url}old", f"127.0.0.1:{site.port}/gone", f"{homeless.url}lone", "no url!"]
    result = subprocess.run([sys.executable, "-c", SCRIPT, *given], capture_output=True, check=True, cwd=tmp_path)
    sites, failed = json.loads(result.stdout)
    assert sites == {
        f"127.0.0.1:{site.port}": [site.url, {given[0]: f"{site.url}unlinked"}, 7],
        f"127.0.0.1:{homeless.port}": ["", {given[2]: given[2]}, 1],
    }
    assert site.page_paths[:4] == ["/", "/old", "/unlinked", "/gone"]
    assert failed == {given[1]: "it is missing (HTTP 404)", given[3]: "it is not an http or https address"}
