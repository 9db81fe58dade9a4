# What headings say of their columns. Every entry is a regular expression, and white space parts the entries.

# The headings of each role, line by line from the surest. They are matched whole, in lower case and without spaces.
# The first line is the role's own name. Rows that differ only under the headings of the first two lines are repeats.
# The values must bear a role out: a `rating` of "PG-13" is a certificate, and `stars` may be people or points.
roles:
  title:
    - title
    - name titles movie(name|title) booktitle primarytitle film movie item recipe product
    - (product|item|recipe|restaurant|track|song|game|book|dish|wine|listing|course|film|show|series|hotel)(name|title)
    - track song game book dish wine restaurant menuitem titel titre t[ií]tulo nom nombre bezeichnung
    - (?!.*(artist|author|actor|director|brand|category|original|option|attribute|varia|seo|meta|file|first|last)).+(name|title)
    - album model originaltitle
  parent:
    - parent
    - parent(id|sku|productid) itemgroupid
  id:
    - id
    - (movie|item|book|product|recipe)id sku isbn
    - handle(id)? urlhandle
    - asin uuid isbn1[03]
    - (?!artist|author|album|category|brand|seller|variant|image|imdb|scrape|shop|store|tax|vendor).+id
    - (product|item|article)(code|no|number)
  imdb_id:
    - imdbid
    - imdb tconst const imdbtitleid
  categories:
    - categories
    - category genres?
    - genrelist listedin cuisines?(style|type)? (track|main|playlist|primary|artist)genres?
    - (product|main|recipe|item|menu|primary)?categor(y|ies)(name|tree|path)? producttype
    - (wine|room)type
    - variety varietal style course section department bookshelves shelves subjects?(headings)? domains
    - (item)?type kind kategorie cat[ée]gorie categor[ií]a
  year:
    - year
    - (release|start|publication)year released releasedate published yearpublished
    - vintage pubyear yearof(release|publication) (publication|publish|published|pub)date date(published|released?)
    - (original|first|album|trackalbum|title|released)(publication|publish|air|release)?(year|date) premiered aired jahr
  creators:
    - creators
    - creator directors? authors? writers? artists? chef
    - (book|track|primary|main)?(author|artist|director)s?(names?)? (directed|written|created)?by autor
  people:
    - people
    - cast actors? stars starring
    - star (cast|actor)s?names?
  keywords:
    - keywords
    - keyword tags? ingredients
    - (plot|product|search|steamspy|user|popular)(keywords|tags) topics? themes ingredient (recipe)?ingredientparts
  minutes:
    - minutes
    - runtime(minutes)? duration length time totaltime
    - (total|running|playing|play|track|movie|content)(time|duration|length|minutes) readyin mins dauer
  rating:
    - rating
    - (average|avg|imdb)rating voteaverage
    - (aggregated?|overall|user|customer|product|star|book|mean)(rating|score) rating(value|average|avg)
      reviewscoresrating imdbscore
    - ratings stars rate score points reviewscore positiveratio bewertung
  votes:
    - votes
    - numvotes votecount ratingscount
    - (num|no|number|total)(of)?(ratings|votes) (rating|vote)s?(count|number) imdbvotes userratingstotal
      usersrated
    - (num|no|number|total)(of)?reviews reviews?(count|number)
    - ratings (user)?reviews
  mentions:
    - mentions
  certificate:
    - certificate
    - certification cert (age|content|mpaa|esrb|pegi|maturity|bbfc)(rating|certification) mpaa esrb pegi bbfc fsk
    - rated rating classification
  age:
    - age
    - (min|minimum|required|recommended|suitable)ages? ages age(range|limit|rating|from)
  price:
    - price
    - (selling|current|final|unit|item|product|variant|regular|discount|discounted|bottle)price preis prix precio
    - (retail|list|actual|original|base)price
    - (average|avg|approx)?(cost|price)(for|per)?(two|2|one|person|night).* (average|avg|approx)(cost|price)
    - price(?!range|level|tier|band|per).+ (?!compare|variantcompare).+price rrp msrp mrp cost fee rent
  currency:
    - currency
    - currencycode pricecurrency
  description:
    - description
    - summary overview plot synopsis
    - body(html)? (product|long|full|item|book)description desc
    - shortdescription about(the)?(game|product|item)? blurb abstract detaileddescription tastingnotes? beschreibung
  series:
    - series
    - franchise belongstocollection seriesname
  image:
    - image
    - (image|img|picture|photo|poster|cover|thumbnail)s?(src|urls?|link)?1?
    - (main|header|product|cover|featured|primary)(image|img|photo)(url)? imageurl[lms]
  link:
    - link
    - url
    - (product|listing|book|track|recipe|item|page|store|external|web|spotify)(url|link) permalink
    - website homepage
  aliases:
    - aliases
    - alias aka originaltitle
  other_ids:
    - otherids
  related:
    - related
  offered:
    - offered
    - (is)?(published|active|visible|enabled|live) (post|product|listing)?status state visibility(incatalog)?
    - (is)?(hidden|archived|discontinued|draft|deleted)

# The kinds of other columns. These are searched for among a heading's words; "_" stands for a space.
kinds:
  private: >
    e_?mails? (tele)?phone(_number|_no)?$ tel fax ^mobile(_number|_no)?$ ^contact password secret token iban
    suppliers? wholesale margin markup profit commission cogs (cost|purchase|buy|buying|trade|net|dealer)_price
    cost_(per|of)_(item|unit|goods) (unit|our|purchase|landed|item|food|variant|default)_cost price_paid ^cost$
    ^(notes?|comments?|remarks?|memo)$ (staff|admin|purchase|personal|private|buyer|seller|vendor)_(notes?|comments?)
    internal(?!_(memory|storage)) ^private$ confidential ^my ^your ^date_(read|rated) read_count owned_copies
    ^(owner|borrower|patron|customer|user|reviewer|host|taster|manager)(_(name|id|about|location|address|since))?$
    (borrowed|checked_out)_by (lent|loaned|checked_out)_to ^download_\w+ ^review_(content|text|title) exclusive_shelf
    reviews_list added_by
  bookkeeping: >
    tax(able)? vat seo ^meta(?!_?score) google_shopping fulfill?ment inventory_(tracker|policy) shipping_(class|weight)
    requires_shipping backorders? sold_individually allow_customer low_stock button_text positions?$ sort_order
    gift_card weight_unit upsells cross_sells grouped_products exchange_rates? verbose alt_text scraped?
    crawl timestamp ^(attribute|option)_?\d+ ^date_sale ^(date_)?(added|created|updated|modified|submitted)(?!_by)
    last_(updated|modified|review) ^host_(?!is)\w+ ^calculated ^rating_(colou?r|text) l_f$ twitter ^spoiler$
    ^availability_\d+ reorder per_month compare_at
  code: >
    (ids?|sku|isbn_?\d*|issn|ean|upc|gtin|mpn|vin|asin|barcode|uuid|guid|uri|slug|handle|hash|code|licen[cs]e)$
    ^(unnamed|index$|row$|no$) (bib|record|accession|serial)_(num|number|no)$
  coordinate: latitude longitude lat lon lng coordinates geolocation geometry
  place: branch locality neighbou?rhood district suburb borough city town location street address venue store postcode
  maker: brand vendor maker manufacturer restaurant winery brewery producer developers? seller shop publishers?
  variety: sizes? colou?rs? colou?rway variant variation portion fit finish flavou?r scent capacity volume
  allergen: allerg\w+ contains? nuts? peanuts? gluten dairy lactose shellfish eggs? soya? sesame
  stock: >
    ^(in_|units_in_)?stock(_(qty|quantity|level|count|status))?$ ^(inventory_|current_)?(qty|quantity)$ ^inventory$
    ^availability$ ^current_quantity.*
  takings: budget gross revenue income sales salary discount saving shipping delivery deposit  # money, but no price
  duration: time duration runtime playtime minutes mins
  familiar: weight country language material pages region date  # these only help to find the header
