command-combat = Johda taistelua tällä kanavalla
command-combat-start = Aloita taistelu, jonka pelinjohtaja olet
    .hidden = Pelaajat näkevät NPC:iden heitoista vain tulokset
command-combat-add = Lisää tallennettu NPC tai keksi sellainen muutamasta luvusta
    .npc = Tallennettu NPC, tai mikä tahansa nimi ja lukuja
    .count = Lisää näin monta numeroitua kopiota, kullakin omat haavansa
    .skill = Keksitylle: hyökkäyksen ja Dodgen taso. Jos puuttuu, 2
    .attr = Keksitylle: kaikki attribuutit. Jos puuttuu, 5
    .weapon = Keksitylle: aseen lisänopat
    .ranged = Keksitylle: se ampuu taidolla Marksman
    .armor = Keksitylle: Trauma/Projectile, esimerkiksi 1/2
    .vitality = Keksitylle: Vitality
    .reflex = Keksitylle: Reflex
    .actions = Keksitylle: toimintojen määrä
command-combat-edit = Merkitse taistelijat yllätetyiksi tai anna heille pysyvä muuttuja
    .surprised = Puolustus on 0 ensimmäiseen toimintoon asti
    .mod = Muuttuja, joka pysyy voimassa. 0 poistaa sen
    .note = Mistä muuttuja johtuu, esimerkiksi suoja
    .applies = Mihin heittoihin muuttuja vaikuttaa. Jos puuttuu, kaikkiin
command-combat-remove = Poista taistelijoita, tai poistu taistelusta omalla hahmollasi
command-combat-status = Näytä taistelun tilanne ja se, mitä odotetaan
command-combat-undo = Kumoa taistelun viimeisin askel
command-combat-handover = Tee toisesta tämän taistelun pelinjohtaja
    .to = Uusi pelinjohtaja
command-combat-end = Lopeta taistelu. Haavat säilyvät
command-attack = Hyökkää taistelussa
    .target = Hyökkäyksen kohde
    .weapon = Jos puuttuu, viimeksi käytetty
    .distance = Etäisyys. Jos puuttuu, viimeksi käytetty, aluksi keskipitkä
    .surprised = Kohde on yllätetty, ja sen puolustus on 0
    .attacker = Pelinjohtajalle: kuka hyökkää, vaikka vuoron ulkopuolella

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
    .attack = { $who }: ratkaise hyökkäys, jonka teki { $name }.
tracker-empty = Pelaajat painavat **Liity**. Pelinjohtaja lisää NPC:t komennolla `/combat add` ja painaa **Aloita**.
tracker-legend = ● toiminto jäljellä · ○ käytetty
next-round = toimii ensi kierroksella
surprised = yllätetty
target-menu = Hyökkää…
fight-button =
    .join = Liity
    .begin = Aloita
    .declare-rest = PJ: lopuille yksi
    .end-action = Päätä toiminto
    .drop-attack = Päätä toiminto, peru hyökkäys
    .fight-numbers = PJ: luvut
gm-numbers = 🩸 { $damage } · V { $vitality } · 🛡 { $armor } · R { $reflex } · T { $actions } · D { $drama }
    .legend = Vahinko · Vitality · haarniska · Reflex · toiminnot · draamapisteet

attack-hits = { $name } osuu, erotus { $margin }
attack-misses = { $name } ei osu
helpless = Tajuton: puolustus on 0.
    .surprised = Yllätetty: puolustus on 0.
resolve =
    .hit = Ratkaise: heitä vahinko
    .miss = Ratkaise: huti

added = Lisätty: { $names }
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

refusal-no-fight = Tällä kanavalla ei ole taistelua. `/combat start` aloittaa sellaisen.
refusal-fight-over = Se taistelu on ohi.
refusal-fight-under-way = Tällä kanavalla on jo taistelu. `/combat status` näyttää sen ja `/combat end` lopettaa.
refusal-in-a-fight = { $name } on taistelussa kanavalla <#{ $channel }>, ja sieltä pitää ensin poistua: `/combat remove`.
refusal-no-saved-npc = Sinulla ei ole tallennettua NPC:tä ”{ $word }”.{ did-you-mean } Keksi uusi antamalla jokin luku, kuten `skill:2`.
refusal-saved-npc-with-numbers = { $name } on tallennettu NPC. Jätä luvut pois käyttääksesi sen lomaketta, tai anna keksitylle toinen nimi.
refusal-too-many-combatants = Taisteluun mahtuu enintään { $limit } taistelijaa.
refusal-nobody-to-fight = Kukaan taistelussa ei voi vielä toimia. Paina Liity tai käytä komentoa `/combat add`.
refusal-nothing-to-edit = Anna `surprised` tai `mod`. `note` ja `applies` tarvitsevat muuttujan `mod`.
refusal-nothing-to-undo = Ei ole mitään kumottavaa.
refusal-nobody-acting = Nyt ei ole kenenkään toimintovuoro. Pelinjohtaja voi nimetä hyökkääjän: `attacker`.
refusal-not-your-turn = Vuorossa on { $name }. Vain hänen pelaajansa tai pelinjohtaja voi toimia.
refusal-out-of-turn = { $name } ei ole vuorossa. Vain pelinjohtaja voi hyökätä vuoron ulkopuolella.
refusal-attack-pending = Hyökkäys odottaa ratkaisua. `/combat status` näyttää sen.
refusal-bad-target = { $name } ei kelpaa kohteeksi: hän on hyökkääjä itse tai jo kuollut.
refusal-unknown-weapon = Hyökkääjällä ei ole asetta ”{ $word }”, vain nämä: { $names }.
refusal-melee-has-no-range = { $name } on lähitaisteluase, joten jätä `range` pois.
refusal-resolver-only = Tämän ratkaisee hahmon { $name } pelaaja tai pelinjohtaja.
