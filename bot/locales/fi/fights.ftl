command-combat = Johda taistelua tällä kanavalla
command-combat-start = Aloita taistelu, jonka pelinjohtaja olet
    .hidden = Pelaajat näkevät NPC:iden heitoista vain tulokset
    .npcs = Lisättävät tallennetut NPC:t, esimerkiksi: 5 Kultisti, Olento as "Pitkä mies"
    .together = Kopiot ovat joukkio, jolla on yksi aloite ja yksi vuoro
    .ambush = Vain tämä puoli toimii 1. kierroksella, ja toinen on yllätetty
command-combat-add = Lisää tallennettu NPC tai keksi sellainen muutamasta luvusta
    .npc = Tallennettu NPC, poissa olevan pelaajan hahmo tai mikä tahansa nimi lukujen kanssa
    .count = Lisää näin monta numeroitua kopiota, kullakin omat haavansa
    .skill = Keksitylle: hyökkäyksen ja Dodgen taso. Jos puuttuu, 2
    .attr = Keksitylle: kaikki attribuutit. Jos puuttuu, 5
    .weapon = Keksitylle: aseen lisänopat
    .ranged = Keksitylle: se ampuu taidolla Marksman
    .armor = Keksitylle: Trauma/Projectile, esimerkiksi 1/2
    .vitality = Keksitylle: Vitality
    .reflex = Keksitylle: Reflex
    .actions = Keksitylle: toimintojen määrä
    .together = Kopiot ovat joukkio, jolla on yksi aloite ja yksi vuoro
    .alias = Ainoa nimi, jonka pelaajat näkevät
    .integrity = Tekee siitä jättiläisen tai koneen, jolla on Vitalityn sijasta tämä Integrity
command-combat-edit = Merkitse taistelijat yllätetyiksi tai anna heille tila
    .surprised = Puolustus on 0 ensimmäiseen toimintoon asti
    .mod = Tilan muokkain. 0 ilman nimeä poistaa kaikki tilat
    .note = Tilan nimi, esimerkiksi otteessa. Korvaa samannimisen tilan
    .applies = Mihin heittoihin tila vaikuttaa. Jos puuttuu, kaikkiin
    .rounds = Montako kierrosta se kestää, tämä mukaan lukien
    .remove = Poistettava tila
command-combat-fix = Korjaa aiempi hyökkäys. Nopat pysyvät
command-combat-remove = Poista taistelijoita, tai poistu taistelusta omalla hahmollasi
command-combat-status = Näytä taistelun tilanne ja se, mitä odotetaan
command-combat-undo = Kumoa taistelun viimeisin askel
command-combat-handover = Tee toisesta tämän taistelun pelinjohtaja
    .to = Uusi pelinjohtaja
command-combat-end = Lopeta taistelu. Haavat säilyvät
command-attack = Hyökkää taistelussa
    .target = Kohde. Sarjalle, räjähdykselle tai joukkiolle useita pilkuin erotettuina
    .weapon = Jos puuttuu, viimeksi käytetty
    .distance = Etäisyys. Jos puuttuu, viimeksi käytetty, aluksi keskipitkä
    .surprised = Kohde on yllätetty, ja sen puolustus on 0
    .attacker = Pelinjohtajalle: kuka hyökkää, vaikka vuoron ulkopuolella
    .firing = Kerta- vai sarjatuli. Jos puuttuu, kuten viimeksi
    .skill = Muu taito, jolla hyökätään täydentävänä taitona

choice-distance =
    .close = Kosketusetäisyys ampuma-aseella (−4)
    .short = Lyhyt (+2)
    .medium = Keskipitkä
    .long = Pitkä (−2)
    .extreme = Äärimmäinen (−6)
range =
    .close = kosketusetäisyys
    .short = lyhyt etäisyys
    .medium = keskipitkä etäisyys
    .long = pitkä etäisyys
    .extreme = äärimmäinen etäisyys
choice-applies =
    .all = Kaikki heitot
    .attack = Hyökkäykset
    .defence = Puolustus
applies =
    .attack = hyökkäykseen
    .defence = puolustukseen

phase =
    .waiting = Taistelu on alkamassa
    .declaring = Kierros { $round } · Ilmoitukset
    .acting =
        Kierros { $round } · { $action ->
            [1] Ensimmäiset
            [2] Toiset
           *[other] Kolmannet
        } toiminnot
prompt =
    .declaring = { $who }: montako toimintoa?
    .acting = { $who }: vuorossa on { $name }.
    .attack = { $who }: ratkaise hahmon { $name } hyökkäys.
tracker-empty = Pelaajat painavat **Liity**. Pelinjohtaja lisää NPC:t komennolla `/combat add` ja painaa **Aloita**.
tracker-legend = ● toiminto jäljellä · ○ käytetty
next-round = toimii ensi kierroksella
surprised = yllätetty
target-menu =
    Hyökkää{ $most ->
        [1] …
       *[other] , enintään { $most } kohdetta…
    }
fight-button =
    .join = Liity
    .begin = Aloita
    .declare-rest = Lopuille yksi
    .end-action = Päätä toiminto
    .drop-attack = Päätä toiminto, peru hyökkäys
    .fight-numbers = PJ…
    .arms = Ase…
gm-numbers = 🩸 { $damage } · V { $vitality } · 🛡 { $armor } · R { $reflex } · T { $actions } · D { $drama }
    .legend = Vahinko · Vitality tai Integrity · haarniska · Reflex · toiminnot · draamapisteet

attack-hits = { $name } osuu, erotus { $margin }
attack-misses = { $name } ei osu
helpless = Tajuton: puolustus on 0.
    .surprised = Yllätetty: puolustus on 0.
resolve =
    .hit = Ratkaise: heitä vahinko
    .miss = Ratkaise: huti

added = Lisätty: { $names }
    .saved = Haavat jäävät tallennetulle lomakkeelle: { $names }. `count:1` tekee sen sijaan kopion.
edited = Muutettu: { $names }
handed-over = { $name } on nyt tämän taistelun pelinjohtaja.
fight-ended = Taistelu on ohi
all-npcs = Kaikki NPC:t
undone = Pelinjohtaja kumosi { $step }.
    .step = Kumottu: pelinjohtaja kumosi { $step }.
    .partly = Se, mikä on taistelun ulkopuolella tai on muuttunut siellä, pysyy ennallaan.
old-tracker = ⚔️ Aiempi tilanne
step =
    .join = liittymisen: { $name }
    .remove = poiston: { $name }
    .edit = muutoksen: { $name }
    .begin = kierroksen alun
    .declare = ilmoituksen: { $name }
    .declare-npcs = NPC:iden ilmoitukset
    .declare-rest = yhden toiminnon antamisen lopuille
    .end-action = toiminnon päättämisen: { $name }
    .attack = hyökkäyksen: { $name }
    .resolve = hyökkäyksen ratkaisun: { $name }
    .wounds = haavojen muutoksen: { $name }
    .drama = draamapisteiden muutoksen: { $name }
    .drama-die = draamanopan, jonka maksoi { $name }
    .drama-refreshed = kaikkien draamapisteiden palautuksen
    .push = heiton, jossa { $name } ylitti rajansa
    .change = viimeisimmän muutoksen
    .fix = korjauksen: { $name }
    .void = mitätöinnin: { $name }
    .roll = heiton: { $name }
    .arms = aseen valinnan: { $name }
    .cover = suojautumisen: { $name }
    .leave-cover = suojasta poistumisen: { $name }
    .defence = puolustuksen muutoksen: { $name }
    .declare-several = usean ilmoituksen
    .counter = laskurin muutoksen: { $name }
    .shift = muodonvaihto muotoon { $name }
    .aiming = tähtäämisen: { $name }
    .wait = odottamisen: { $name }
    .reload = lataamisen: { $name }
step-taken =
    .begin = ⚔️ Taistelu alkaa.
    .declare =
        { $name } ilmoittaa { $amount ->
            [one] 1 toiminnon
           *[other] { $amount } toimintoa
        }.
    .declare-npcs = NPC:t ilmoittavat toimintonsa.
    .declare-rest = Loput ottavat yhden toiminnon.
    .end-action = { $name } päättää toimintonsa.
    .attack = { $name } hyökkää.
    .drama-die = { $name } käyttää draamapisteen.
    .cover = { $name } suojautuu.
    .shift = 🔄 Muodonvaihto: { $name }
    .aiming = { $name } tähtää.
    .wait = { $name } odottaa.
    .reload = { $name } lataa aseensa.

refusal-no-fight = Tällä kanavalla ei ole taistelua. `/combat start` aloittaa sellaisen.
refusal-fight-over = Se taistelu on ohi.
refusal-fight-under-way = Tällä kanavalla on jo taistelu. `/combat status` näyttää sen ja `/combat end` lopettaa.
refusal-in-a-fight = { $name } on taistelussa kanavalla <#{ $channel }>, ja sieltä pitää ensin poistua: `/combat remove`.
refusal-no-saved-npc = Sinulla ei ole tallennettua NPC:tä ”{ $word }”. Voit keksiä sellaisen antamalla luvun, esimerkiksi `/combat add npc:Roisto skill:2`.
refusal-saved-npc-with-numbers = { $name } on tallennettu NPC. Jätä luvut pois käyttääksesi sen lomaketta, tai anna keksitylle toinen nimi.
refusal-too-many-combatants = Taisteluun mahtuu enintään { $limit } taistelijaa.
refusal-nobody-to-fight = Kukaan taistelussa ei voi vielä toimia. Paina Liity tai käytä komentoa `/combat add`.
refusal-nothing-to-edit = Anna `surprised`, `remove` tai tilan `mod` tai `note`.
refusal-nothing-to-undo = Ei ole mitään kumottavaa.
refusal-nobody-acting = Nyt ei ole kenenkään toimintovuoro: taistelu odottaa **Aloita**-painiketta tai jonkun toimintojen määrää. Pelinjohtaja voi nimetä hyökkääjän: `attacker`.
refusal-not-your-turn = Vuorossa on { $name }. Vain hänen pelaajansa tai pelinjohtaja voi toimia.
refusal-out-of-turn = { $name } ei ole vuorossa. Vain pelinjohtaja voi hyökätä vuoron ulkopuolella.
refusal-attack-pending = Hyökkäys odottaa ratkaisua. `/combat status` näyttää sen.
refusal-bad-target = { $name } ei voi olla kohde: se on hyökkääjä itse, kuollut tai tuhoutuneessa koneessa.
refusal-unknown-weapon = Hyökkääjällä ei ole asetta ”{ $word }”, vain nämä: { $names }.
refusal-melee-has-no-range = { $name } on lähitaisteluase, joten jätä `range` pois.
refusal-resolver-only = Tämän ratkaisee hahmon { $name } pelaaja tai pelinjohtaja.
no-channel-access = En voi muokata viestejä tällä kanavalla. Taistelu toimii, mutta yli 15 minuuttia vanha kortti päivittyy vasta, kun joku painaa sitä. Korjaa asia antamalla minulle oikeudet View Channel, Send Messages ja Embed Links, tai mainitse minut kerran yksityisessä ketjussa.

choice-ambush =
    .players = Pelaajat väijyvät
    .npcs = NPC:t väijyvät
choice-firing =
    .single = Kertatuli
    .auto = Sarjatuli
cover = suoja
rounds-left = ({ $count ->
        [one] 1 kierros
       *[other] { $count } kierrosta
    })
declare-actions = Toimintoja
strikes-hit = { $name }: osumia { $hits }/{ $strikes }
totals = { $attack } vastaan { $defence }
burst =
    { $hits ->
        [0] sarjatuli
        [one] sarjatuli, 1 osuma
       *[other] sarjatuli, { $hits } osumaa
    }
pick-attack = Valitse korjattava hyökkäys. Uusin on ensimmäisenä.
more-pushes =
    { $count ->
        [0] Ei lisää
        [one] 1 lisää: +{ $bonus }, hintana nopallinen vahinkoa
       *[other] { $count } lisää: +{ $bonus }, hintana { $count } nopallista vahinkoa
    }
input-arms = Ase
input-range = Etäisyys, ellei ase ole lähitaisteluase
input-firing = Tulitapa
input-target = Kohde
input-offence = Hyökkäyksen muokkaimet
    .hint = Esimerkiksi +2, +1 noppa tai push
input-defence = Puolustus
    .hint = Esimerkiksi Dodge +2. Lisää tai poista suoja tai yllätetty
input-pushes = Rajojen ylitykset
end-question = Hyökkäys odottaa yhä, ja taistelun lopettaminen peruu sen. Lopettamista ei voi kumota.
    .elsewhere = Tällä kanavalla ei ole taistelua. Nämä voit lopettaa täältä, eikä sitä voi kumota:
    .button = Lopeta taistelu
refusal-too-many-targets = Tällä hyökkäyksellä voi olla enintään { $limit } kohdetta.
refusal-not-automatic-weapon = Aseessa { $name } ei ole sarjatulta. Lomakkeelle se merkitään näin: `auto 3/1d5/15`.
refusal-mob-too-big = Joukkiossa voi olla enintään { $limit } jäsentä.
refusal-too-many-conditions = Hahmolla { $name } voi olla enintään { $limit } tilaa. Poista ensin jokin.
refusal-unknown-condition = Tilaa ”{ $word }” ei ole, vain nämä: { $names }.
refusal-nothing-to-declare = Sinulla ei ole hahmoa, jonka ilmoitusta odotetaan.
refusal-no-attacks = Tässä taistelussa ei ole vielä korjattavaa hyökkäystä.
refusal-not-in-attack = Tätä hyökkäystä voi muuttaa vain pelinjohtaja, tai sen odottaessa hyökkääjä ja kohteet.
refusal-modifiers-only = Hyökkäyksen kenttään kirjoitetaan vain muokkaimia, kuten `+2`. Taito tulee aseesta.
input-defences = Kohteet ja niiden puolustus
    .hint = 1. Kultisti 2: Dodge +2 suoja
defences-remark = Vaihda nimeä tai puolustusta, lisää suoja tai yllätetty, tai poista kohde poistamalla rivi
input-target-name = Kohde
    .hint = Kenen tahansa taistelijan nimi
refusal-bad-strike = En ymmärrä riviä ”{ $word }”. Säilytä rivin numero, kuten `1. Kultisti 2: Dodge +2`, ja ainakin yksi rivi.
aiming = tähtäys
known-condition =
    .cover = suoja, suojassa
    .aiming = tähtäys, tähtää
waits = odottaa
missed = ei osumia
hits-taken = { $hits }/{ $strikes } osuu
other-action = Muu toiminto…
    .aim = Tähtää
    .cover = Suojaudu
    .leave_cover = Poistu suojasta
    .wait = Odota
    .reload = Lataa: { $name }
    .shift = Vaihda muotoa: { $name }
refusal-too-few-rounds = Siihen kuluu { $needed }, ja hahmon { $name } aseessa { $counter } on jäljellä { $left }. Valitse Lataa kohdasta **Muu toiminto…** (NPC:llä **PJ…**), vaihda asetta tai aseta panokset komennolla `/track`.
refusal-too-little = Sen hinta on { $needed } { $counter }, ja hahmolla { $name } on { $left }. `/track` asettaa laskurin.
refusal-cannot-pay = { $name } ei enää pysty maksamaan haasteen hintaa. Pelinjohtaja voi muuttaa tai perua sen.
refusal-mob-attacks-together = { $name } kuuluu laumaan, joka hyökkää vuorollaan yhdessä. Jätä `attacker` pois.
refusal-one-attacker = Vuoron ulkopuolella voi hyökätä vain yksi taistelija. Nimeä yksi, esimerkiksi `attacker:Kultisti 1`.
is-automatic = **sarjatuli**
refusal-which-weapon = Mikä ase on ”{ $word }”?
