command-roll = Heitä haaste luvuilla
command-r = Heitä haaste yhdellä rivillä
    .text = Esimerkiksi: 4 3 vaikea +2 hiivin vartijan ohi
command-dice = Heitä tavallisia noppia ja laske ne yhteen
    .expr = Esimerkiksi: 3d10+2, d% tai 2d6*10 kultaa

option =
    .skill = Taidon taso eli noppien määrä. 0 on heitto ilman taitoa
    .attr = Tulokseen lisättävä attribuutti
    .diff = Vaikeusaste: luku tai nimi, kuten Vaikea
    .mod = Lisätään tulokseen, esimerkiksi 2 tai -3
    .dice = Lisänopat; miinuksella vähemmän noppia
    .complementary = Taito sopii vain osittain: yksi noppa vähemmän
    .push = Ylitä rajasi: kukin antaa +2 ja maksaa nopallisen vahinkoa
    .actions = Toimintoja tällä kierroksella: kaksi antaa −2, kolme −4
    .label = Mitä varten heitetään
    .secret = Vain sinä ja /log-komennolla pelinjohtajat näette heiton, kunnes paljastat sen
    .who = Taistelija, kaikki sen kopiot, NPCs (NPC:t) tai players (pelaajat)
    .name = Mikä hahmo. Jos puuttuu, käytössä oleva
    .npc = Tallennettu NPC, tai mikä tahansa nimi sekä npc_skill ja npc_attr
    .rival_skill = Vastapuolen taito, jos se on eri
    .npc_skill = NPC:n taidon taso
    .npc_attr = NPC:n attribuutti
    .faces = Oikealla pöydällä heitetyt silmäluvut, esimerkiksi 2 7 8 9

degree =
    .easy = Helppo
    .average = Keskiverto
    .challenging = Haastava
    .hard = Vaikea
    .incredibly_hard = Erittäin vaikea
    .legendary = Legendaarinen

outcome =
    .critical_success = Kriittinen onnistuminen
    .success = Onnistuminen
    .failure = Epäonnistuminen
    .total_blunder = Täysi moka
    .critical_failure = Kriittinen moka

term =
    .attribute = attribuutti
    .modifier = muokkain
    .push = rajojen ylitys
    .wounds = haavat
    .range = etäisyys
    .condition = tila
    .actions =
        { $actions ->
            [2] kaksi toimintoa
           *[other] kolme toimintoa
        }
    .insanity = Insanity
    .machine = koneen vauriot
    .power = voima

combination =
    .highest = isoin noppa { $score }
    .set =
        { $count ->
            [2] pari { $faces } = { $score }
            [3] kolmoset { $faces } = { $score }
           *[other] rypäs { $faces } = { $score }
        }
    .straight = suora { $faces } = { $score }

total = Tulos { $total }
also = myös { $others }
halved = ilman taitoa, puolitettuna { $score }
against = { $total }, vaikeusaste { $difficulty }
botched =
    { $pool ->
        [one] Ainoa noppa näyttää ykköstä: kriittinen moka.
       *[other] Ykkösiä { $ones }/{ $pool }: kriittinen moka.
    }
drama-spent =
    { $count ->
        [one] 1 draamapiste käytetty
       *[other] { $count } draamapistettä käytetty
    }
pushed = Rajojen ylitys maksaa { $damage } Vitalitya (heitto { $faces })
    .brief = ylitys maksaa { $damage }
entered = Silmäluvut syötetty käsin
complementary = Sovellettu taito: −1 noppa
extra-dice =
    { $count ->
        [one] { $dice } noppa
       *[other] { $dice } noppaa
    }
waivable = Pelinjohtaja olisi voinut myöntää onnistumisen heitotta
is-secret = Salainen
    .server = Salainen: vain sinä ja pelinjohtajat näette sen
    .no-gm = Salainen: vain sinä näet sen, sillä täällä ei ole nimettyä pelinjohtajaa. Paljasta näyttää sen kaikille
is-retry = Uusi yritys
was-retried = Yritetty uudelleen: uusi yritys sulki heiton
no-sheet = Lomaketta ei käytetty, joten haavat eivät vaikuta
    .charged = Heitetty luvuilla: mitään ei vähennetty lomakkeelta ({ $name })
    .helped = Apua ei veloitettu miltään lomakkeelta: { $name }
drama-given =
    { $count ->
        [one] Pelinjohtaja antoi 1 draamanopan
       *[other] Pelinjohtaja antoi { $count } draamanoppaa
    }
revealed = Heitetty salassa { $when }

button =
    .drama = Draamanoppa
    .retry-at = Uusi yritys: { $difficulty }
    .reveal = Paljasta
    .against = Vastaan…
    .void = Mitätöi
    .edit = Muokkaa…
    .accept = Hyväksy
    .refund = PJ: palauta hinta

refusal-not-your-roll = Tämä on jonkun toisen heitto.
refusal-too-many-dice = Liikaa noppia: yläraja on { $limit }.
refusal-faces-mismatch = Silmälukuja pitää olla yhtä monta kuin noppia: annoit { $given }, ja noppia on { $pool }.
refusal-bad-faces = Silmäluvut ovat lukuja 1–10, esimerkiksi `2 7 8 9`. Nopan 0 on 10.
refusal-bad-difficulty = ”{ $word }” ei ole vaikeusaste. Anna luku, kuten 18, tai jokin näistä: { degree.easy }, { degree.average }, { degree.challenging }, { degree.hard }, { degree.incredibly_hard }, { degree.legendary }.
refusal-bad-sum = En ymmärrä kohtaa ”{ $word }”. Kirjoita noppien ja lukujen väliin + tai −: `3d10+2`.
refusal-no-dice = Tässä ei ole yhtään noppaa. Kokeile `3d10+2`.
refusal-bad-sides = Nopassa on 1–{ $limit } sivua.
refusal-big-number = Summan pelkät luvut saavat olla yhteensä enintään { $limit }.
refusal-no-pool = En osaa lukea haastetta kohdasta ”{ $word }”. Anna taidon taso ja sitten attribuutti, esimerkiksi `3 7`.
refusal-given-twice = { $name } on annettu kahdesti: ”{ $first }” ja ”{ $second }”. Jätä toinen, kuten `4 3 18`. Jos toinen kuuluu kuvaukseen, pane kuvaus lainausmerkkeihin.
refusal-which-meaning = Mitä ”{ $word }” tässä tarkoittaa?
refusal-which-skill = Mikä taito on ”{ $word }”? Muistan vastauksen. Taidon oma nimi toimii aina, esimerkiksi `hiiviskely`.
refusal-not-here = Valintaa `{ $name }` ei voi käyttää tässä.
refusal-not-for-this-box = En ymmärrä kohtaa ”{ $word }”. Kenttään kirjoitetaan haaste, kuten `3 7 +2` tai taidon nimi, ilman kuvausta.

decision =
    .label = Osa kuvausta
    .diff = Vaikeusaste { $value }
    .mod = Muokkain { $value }
    .dice = Noppia { $value }
    .push = Rajojen ylityksiä: { $value }
    .actions = Toimintoja: { $value }
    .times = Heitä { $value } kertaa
    .attr = Lisää attribuutiksi { $value }
    .secret = Salassa
    .complementary = Sovellettu taito
    .name = { $value }
    .as-typed = ”{ $value }” sellaisenaan
    .unskilled = { $value }, ilman taitoa
    .saved = Tallennettu lomake: { $value }
    .notes = Siirrä muistiinpanoihin
    .own = Oma taito, attribuuttina { $value }
    .level = Taso { $value }
    .replace = Korvaa lomake
    .replace-values = Korvaa myös { $value }
    .new-counter = Tee uusi laskuri: { $value }
    .as-read = Heitä näin
    .sum = Laske nopat yhteen
    .as-test = Heitä haasteena
    .defends = Se puolustaa
    .npc = NPC nimeltä { $value }
    .npcs-skill = NPC:n taito: { $value }
    .same-numbers = Käytä samoja lukuja { $value }
    .from-sheet = Osa kuvausta: heitä { $value }
    .from-numbers = Taito ja attribuutti: { $value }
    .number = { $value }
    .hidden = Vaikeusaste tai NPC piilossa
    .own-part = Osa tätä hahmoa
    .same-part = Osa muotoa { $value }
    .form = Muoto, kuten Tagerin
    .machine = Kone
    .keep-values = Korvaa lomake, mutta säilytä { $value }
    .play = { $value }
    .skill = { $value }
    .own-skill = Oma taitomme: ”{ $value }”
    .member = @{ $value }
    .person = { $value }
    .me = Se on oma heittoni
    .group = Koko ryhmä
    .character = Hahmo { $value }
    .all-copies = Ne kaikki
    .join = Kyllä: { $value }
    .alone = Ei, heitä erikseen
    .gms-npc = Pyydä pelinjohtajaa heittämään: ”{ $value }”
    .full = Täynnä: { $value }/{ $value }
    .empty = Tyhjä: 0/{ $value }
    .again = Kyllä, uudelleen
    .save = Tallenna
    .add-lines = Lisää lomakkeelle
    .instead = Korvaa sittenkin koko lomake…
    .costs = Hinta on { $value } Orgonea
    .new-character = Uusi hahmo nimeltä { $value }
    .add-skill = Lisää { $value } ja heitä se
    .numbers-alone = Heitä ilman lomaketta
done = Tehty.
dice-lost = Vastustajan draama vei: { $faces }
refusal-only-die = Draamapisteellä ei voi viedä vastustajan ainoaa noppaa, joten pistettä ei kulunut.
refusal-which-character = Mitä ”{ $word }” tarkoittaa?
drama-rolled = (heitto { $faces })
drama-by = Draamapisteen käytti { $names }
refunded = Sen kulut palautettiin.
    .all = Kaikki tämä on palautettu.
    .defenders = Hyökkääjä perui sen, joten vain puolustajat saavat kulunsa takaisin.
input-edited = Mitä kirjoitit
    .hint = Lainausmerkeissä oleva teksti on aina kuvausta
refusal-not-a-test = ”{ $word }” ei ole haaste. Siihen tarvitaan kymmensivuiset nopat ja attribuutti, kuten `4d+3 vs 18`.
refusal-too-many-rolls = Yhdellä rivillä voi heittää enintään { $limit } kertaa. Jos ”{ $word }” kuuluu kuvaukseen, pane kuvaus lainausmerkkeihin.
refusal-other-skill = Hahmon { $word } luvut annettiin taidolle { $known }, ei taidolle { $skill }. Käytä niitä silti tai anna rivillä toiset.
refusal-group-needs-npc = Ryhmä heittää vaikeusastetta tai NPC:tä vastaan, kuten `party observation 16` tai `party stealth, vartija 3 5`.
refusal-call-takes-skill = Ryhmälle annetaan taito ja muokkaimet, kuten `party stealth +2`. Sillä ei ole lukuja, muuta attribuuttia eikä puolustajaa.
refusal-unsure-line =
    { $reading ->
        [0] Kuvaukseksi tulisi ”{ $label }”.
       *[other] Luin heitoksi ”{ $reading }” ja sen kuvaukseksi ”{ $label }”.
    }
    Tarkoittaako **{ $word }** jotakin muuta? Lainausmerkeissä olevasta kuvauksesta ei kysytä: "{ $label }"
refusal-high-attribute = ”{ $word }” lisäisi attribuutin { $attribute } ilman vaikeusastetta. Jos tarkoitit vaikeusastetta, anna kolme lukua, esimerkiksi `3 7 16`.
unskilled = Ilman taitoa
reading =
    .secret = salaa
    .hidden = piilotettuna
    .sum = nopat lasketaan yhteen
    .as-test = Heitä haasteena
    .asks = kysyn kohdasta ”{ $word }”
    .party = ryhmä
    .players = pelaajat
    .npcs = NPC:t
refusal-test-or-sum = Lasketaanko ”{ $word }” yhteen, vai onko se haaste, jossa ryppäät ja suorat lasketaan? `/dice` laskee aina yhteen, ja rivi, jolla on vaikeusaste, on aina haaste.
first-roll = Alun perin: { $roll }
costs-kept = Alkuperäinen hinta pysyy maksettuna, kunnes pelinjohtaja korjaa heiton.
input-roll-line = Heitto niin kuin sen piti olla
    .hint = Esimerkiksi 3 7 16 tai hiiviskely vaikea +2
input-void-roll = Mitätöi heitto
refusal-dice-stand = Heiton nopat pysyvät, joten sitä ei voi salata, sen silmälukuja vaihtaa eikä sitä toistaa.
needless = Tätä ei lasketa, sillä aiempi yritys onnistuu nyt
