command-character = Hahmolomakkeet
command-character-new = Syötä hahmo ja ota se käyttöön
    .npc = Vain sinä ja pelinjohtajarooli näette sen. Sitä ei oteta käyttöön
command-character-edit = Muuta lomaketta. Haavat ja draamapisteet säilyvät
    .npc = Tee siitä NPC tai pelaajahahmo
command-character-show = Näytä lomake, haavat ja draamapisteet
command-character-list = Luettele hahmosi
    .everyone = Luettele palvelimen kaikki hahmot. Pelinjohtajaroolille
command-character-use = Valitse hahmo, jolla heität
    .name = Jokin hahmoistasi
command-character-drama = Palauta tai aseta draamapisteet
    .points = Pisteiden määrä. Jos puuttuu, täydet pisteet
    .everyone = Palauta palvelimen kaikkien hahmojen pisteet. Pelinjohtajaroolille
command-character-delete = Poista hahmo
    .name = Jokin hahmoistasi
command-character-export = Tallenna lomakkeet tiedostoksi
    .name = Jokin hahmoistasi. Jos puuttuu, kaikki
    .owner = Vie tämän jäsenen hahmot. Pelinjohtajaroolille
command-character-import = Tuo lomakkeet viedystä tiedostosta tai tekstitiedostosta
    .file = Komennolla /character export tehty tiedosto, tai .txt- tai .md-tiedosto
    .overwrite = Korvaa samannimiset hahmosi
    .npc = Tekstissä on NPC:itä
command-character-paste = Liitä hahmo asiakirjasta, wikistä tai foorumilta
    .npc = Ne ovat NPC:itä, ja tekstissä voi olla useita
command-test = Heitä taito hahmosi lomakkeelta
    .skill = Taito, erikoistuminen tai Feat
    .attr = Lisää tämä attribuutti tavallisen sijaan
    .character = Heitä tällä hahmolla käytössä olevan sijaan

choice-attr =
    .agility = Agility
    .intellect = Intellect
    .perception = Perception
    .presence = Presence
    .strength = Strength
    .tenacity = Tenacity

sheet-title = Hahmolomake
input-name = Nimi
    .hint = Vain nimi on pakollinen
input-attributes = Attribuutit (puuttuva on 5)
    .hint = Agility 7, Intellect 5, Perception 6, Presence 5, Strength 5, Tenacity 6
input-skills = Taidot
    .hint = Dodge 3, Marksman 3 (Pistoolit +1), Kokkaus 2 (Intellect)
input-weapons = Aseet, yksi riville
    .hint = Vanha pistooli, Marksman, +2, projectile
input-protection = Haarniska ja poikkeavat arvot
    .hint = 1/2, Vitality 12, Reflex 6, Actions 2, Drama 10
fix-sheet = Korjaa
sheet-saved = Tallennettu.
    .npc = Tallennettu. NPC heittää vain, kun nimeät sen tai valitset sen komennolla `/character use`.

sheet-derived = { $body } · Reflex { $reflex } · Toimintoja { $actions } · Haarniska { $armor }
sheet-weapons = Aseet
sheet-points = Vahinkoa { $damage } · Draamapisteitä { $drama }/{ $full }
sheet-drama = Draamaa { $drama }
sheets-title = Hahmosi ({ $count })
    .everyone = Palvelimen hahmot ({ $count })
now-active = Heität nyt hahmolla { $name }.
drama-left = { $name }: jäljellä { $left }
ally-question = Käytetäänkö hahmon { $payer } draamapiste (jäljellä { $points }) heittoon, jonka teki { $roller }?
    .take = Käytetäänkö hahmon { $payer } draamapiste (jäljellä { $points }) viemään satunnainen noppa heitosta, jonka teki { $roller }?
    .free = Käytätkö yhden draamapisteistäsi hahmon { $roller } heittoon?
    .take-free = Käytätkö yhden draamapisteistäsi viedäksesi satunnaisen nopan hahmon { $roller } heitosta?
delete-question = Poistetaanko { $name } lopullisesti? `/character export` tallentaa kopion.
delete-button = Poista
keep-button = Säilytä
deleted = { $name } on poistettu.
dismissed = Mikään ei muuttunut.
exported =
    { $count ->
        [one] Tässä on lomake.
       *[other] Tässä ovat { $count } lomakettasi.
    }
imported =
    { $count ->
        [one] Tuotiin 1 lomake.
       *[other] Tuotiin { $count } lomaketta.
    } `/character use` valitsee hahmon, jolla heität.
not-imported = Mitään ei tuotu.
    .sheet = Mitään ei tuotu. Vika on hahmon { $name } lomakkeessa.

did-you-mean =
    { $nearest ->
        [0] {""}
       *[other] {" "}Tarkoititko: { $nearest }?
    }
refusal-no-character = Sinulla ei ole täällä vielä hahmoa. `/character paste` tekee sellaisen. `/roll` toimii ilmankin.
refusal-skill-without-sheet = Sinulla ei ole täällä lomaketta eikä vielä lukuja taidolle ”{ $word }”. Anna kerran taidon taso ja attribuutti, kuten `/r hiiviskely 3 8`, tai Featille pelkkä attribuutti, kuten `/r agility feat 7`. Sen jälkeen nimi riittää. `/character paste` tekee lomakkeen.
refusal-unknown-character = ”{ $word }” ei ole hahmo, jonka voit valita tähän.
refusal-ambiguous-character = Useampi hahmo sopii nimeen ”{ $word }”. Ketä tarkoitit?
refusal-not-your-character = Vain hahmon { $name } omistaja tai sen pelinjohtaja voi tehdä niin. Palvelimen hallitsija nimeää ryhmän pelinjohtajan komennolla `/party gm:@nimi`.
refusal-unknown-skill = En tunne taitoa ”{ $word }”.{ did-you-mean }
refusal-not-an-attribute = Taidon nimen kanssa attr on attribuutin nimi, kuten Strength, eikä ”{ $word }”.
refusal-fallen = { $name } on tajuton tai kuollut eikä voi tehdä sitä.
refusal-no-drama = Hahmolla { $name } ei ole draamapisteitä jäljellä.
refusal-cannot-help = Tämä on jonkun toisen heitto. Pelaajahahmolla voit lisätä nopan liittolaisen heittoon. Vastustajan heitosta voit viedä nopan omalla painikkeellaan.
refusal-nobody-to-help = Tässä ei ole muuta avointa heittoa, johon voisit lisätä nopan. Liittolaisen auttamiseen tarvitaan pelaajahahmo.
refusal-everyone-alone = `everyone` palauttaa kaikkien pisteet, joten jätä `points` ja `name` pois.
refusal-too-many-sheets = Sinulla voi olla palvelimella enintään { $limit } lomaketta.
refusal-name-taken = Sinulla on jo hahmo nimeltä { $name }.
refusal-no-name = Hahmo tarvitsee nimen.
refusal-listed-twice = { $name } on mukana kahdesti. Jätä toinen.
refusal-bad-skill = En ymmärrä taidoista kohtaa ”{ $word }”. Kirjoita kukin tasoineen: `Dodge 3, Marksman 3 (Pistoolit +1)`.
refusal-crowded-skill = Taidolla { $name } voi olla yksi attribuutti ja yksi erikoistuminen.
refusal-bad-weapon = En ymmärrä asetta ”{ $word }”. Kirjoita riville yksi ase: nimi, taito, lisänopat ja tyyppi, kuten `Puukko, Armed Fighting, +1, trauma`.
refusal-file-too-big = Tiedosto saa olla enintään { $limit } Mt.
refusal-not-json = Tiedosto ei ole JSONia: virhe on rivillä { $line }, sarakkeessa { $column }.
refusal-not-an-export = Tiedostoa ei ole tehty komennolla `/character export`.
refusal-newer-file = Tiedosto on botin uudemmasta versiosta. Pyydä ylläpitäjää päivittämään tämä botti.
refusal-empty-file = Tiedostossa ei ole hahmoja.
refusal-bad-field = Tiedostossa on vika kohdassa { $where }: { $fault }.
refusal-would-overwrite = Sinulla on jo hahmo nimeltä { $name }. Korvaa se tuomalla valinnalla `overwrite:True`.
refusal-no-active-character = Sinulla on täällä vain NPC:itä, ja NPC toimii vain nimettynä. Nimeä se, tai valitse se komennolla `/character use`.
refusal-character-deleted = { $name } on poistettu eikä voi enää heittää.
refusal-roll-closed = Heitto on suljettu, joten noppaa ei lisätty eikä pistettä kulunut.
refusal-odd-name = ”{ $word }” ei kelpaa taidon tai aseen nimeksi. Poista pilkut ja sulut sekä taidosta numerot.
refusal-not-text = Tiedosto ei ole tekstiä.
refusal-damaged-character = Hahmon { $name } tallennettu lomake on vioittunut. Pyydä botin ylläpitäjää ajamaan `cthulhutech-bot check`.

input-text = Lomake, nimi ensin
    .hint = Kaisa Routa, Agility 7, Dodge 3, Marksman 2 (Pistoolit +1)
sheet-notes = Muistiinpanot
sheet-as-text = Tekstinä…
sheet-too-long = Lomake on liian pitkä ikkunaan. Muokkaa tiedostoa ja tuo se komennolla `/character import`.
sheet-defaulted = Oletettu: { $items }
sheet-unused = Siirretty muistiinpanoihin: { $items }
sheets-saved = { $count } lomaketta
preview = Mikä muuttuisi
refusal-not-a-sheet =
    Tämä ei näytä lomakkeelta, joten mitään ei tallennettu. Aloita nimellä, esimerkiksi:
    ```
    Kaisa Routa
    Agility 7, Strength 5
    Taidot: Dodge 3, Marksman 2
    ```
refusal-unread-entry = En ymmärrä kohtaa ”{ $word }”. Anna kullekin nimelle yksi kokonaisluku, kuten `Dodge 3`. Haarniskalla on kaksi: `1/2`.
refusal-sheet-changed = Hahmon { $name } lomaketta on muokattu tämän avaamisen jälkeen, joten mitään ei korvattu. `/character edit` avaa nykyisen lomakkeen.
refusal-bad-armor = ”{ $word }” ei ole haarniska. Anna Trauma ja Projectile, kuten `1/2`.
refusal-too-many-parts = Lomakkeella voi olla enintään { $counters } laskuria ja { $forms } muotoa.
refusal-machine-needs-integrity = Kone { $name } tarvitsee Integrityn, kuten `Integrity 15`.
refusal-form-in-use = Uudelta lomakkeelta puuttuu { $word }, joka on nykyinen muoto tai jolla on vahinkoa. Sen poistaminen unohtaa vahingon ja palauttaa hahmon omaan muotoonsa.
command-character-give = Luovuta hahmo toiselle jäsenelle
    .name = Oma hahmosi. Pelinjohtajarooli voi nimetä kenen tahansa hahmon
    .to = Uusi omistaja
becomes-npc = Hahmosta tulee NPC, jolla ei ole draamapisteitä, ellei lomake niin sano.
no-change = Ei mikään.
sheet-powers = Voimat
sheet-unspecialized = Ase käyttää erikoistumista, kun nimeät sen aseen rivillä, esimerkiksi: { $items }
refusal-not-your-sheet = Vain hahmon { $name } omistaja tai pelinjohtaja voi muuttaa lomaketta, joten mitään ei tallennettu.
refusal-too-many-powers = Lomakkeella voi olla enintään { $limit } voimaa.
refusal-cost-needs-counter = { $name } kuluttaa laskuria { $counter }, mutta lomakkeella ei ole sen nimistä laskuria.
refusal-too-many-lines = Tekstissä voi olla enintään { $limit } riviä.
sheet-template = Nimi: { $name }
    { $attributes }
    Taidot: { $skills }
    Haarniska 0/0
    Draamapisteet { $drama }/{ $full }, Otettu vahinko { $damage }
    Aseet:
refusal-a-document = Tiedosto on PDF tai tekstinkäsittelyohjelman asiakirja, jota en osaa lukea. Kopioi sen teksti komentoon `/character paste` tai tallenna se pelkkänä tekstinä.
refusal-download-failed = En saanut tiedostoa Discordista. Lähetä komento uudelleen.
refusal-review = Mitään ei ole vielä tallennettu.
review = { $name }: tarkista nämä ja tallenna
    .replace = { $name }: tarkista muutokset
    .unread = En ymmärtänyt näitä, joten ne ovat muistiinpanoissa
    .guessed = Arvasin
    .unskilled = Nämä heitetään ilman taitoa
    .sheet = Lomake sellaisena kuin se tallentuu
    .wounds = Sinulla on jo tämä hahmo. Haavat pysyvät ennallaan, samoin pisteet, ellet valitse toisin.
    .add = Sinulla on jo tämä hahmo, ja tämä näyttää muutamalta sen lomakkeelle lisättävältä riviltä.
    .losses = Huomaa
change-guesses = Muuta arvauksia…
    .some = Muuta arvauksia { $first }–{ $last }…
edit-text = Muokkaa tekstiä…
refusal-notes-cut = Muistiinpanoihin mahtuu { $limit } merkkiä, joten ne katkeavat tähän.
refusal-armor-without-ratings = Panssari tarvitsee kaksi arvoa, esimerkiksi Panssari 1/2.
refusal-damage-stays = Otettu vahinko pysyy arvossa { $damage }. Sitä muuttavat `/damage` ja `/heal`.
refusal-which-level = Hahmon { $name } lomakkeella ei vielä ole taitoa { $word }. Mikä sen taso on? Lisään sen lomakkeelle.
refusal-add-skill = Hahmon { $name } lomakkeella ei vielä ole taitoa { $word }. Haavat vaikuttavat vain lomakkeelta heitettäessä.
