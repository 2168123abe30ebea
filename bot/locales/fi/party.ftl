command-track = Muuta laskuria, kuten Orgonea, Insanityä, kokemusta tai ammuksia
    .name = Laskuri. Uudesta nimestä tehdään laskuri, kun olet vahvistanut sen
    .by = Lisää näin paljon. Negatiivinen luku vähentää
    .to = Aseta arvoksi tämä
    .refill = Täytä laskuri. Insanity palaa nollaan
    .character = Kenen laskuri, jos ei oman hahmosi. Voi olla yhteinen, ja pelinjohtajalla ryhmä
    .maximum = Laskurin yläraja. Uusi nimi tekee silloin laskurin kysymättä
    .remove = Poista laskuri
command-party = Näytä tämän kampanjan ryhmä tai nimeä sen pelinjohtaja
    .add = Lisää oma hahmosi ryhmään
    .drop = Poista oma hahmosi ryhmästä. Pelinjohtaja voi poistaa kenen tahansa
    .gm = Nimeä kampanjan pelinjohtaja. Vaatii palvelimen hallinnan tai pelinjohtajaroolin
    .link = Liitä tämä kanava toisen kanavan kampanjaan
    .remove = Valinnan gm tai link kanssa: peru se

party-title = Ryhmä
party-empty = Ryhmä on tyhjä. Hahmo liittyy siihen, kun omistaja liittää sen, valitsee sen tai pelaa sitä täällä.
counter-stopped = raja on { $bound }
insanity-unrecorded = Mitään ei kirjattu. `/track` lisää mahdolliset Insanity-pisteet.
    .brief = ei kirjattu
stakes = Insanity-pisteitä epäonnistumisesta: { $points }
    .hidden = Insanity-pisteitä epäonnistumisesta: { $points }, kirjataan paljastettaessa
    .condition = Epäonnistumisesta saa tilan: { $name }
call-fear = Pyydä Fear-haaste: { $name }

refusal-one-change = Anna yksi valinnoista `by`, `to`, `refill` ja `remove`, kuten `/track name:Orgone by:-2`. `max` käy yksin tai valinnan `by` tai `to` kanssa.
refusal-unknown-counter = Laskuria ”{ $word }” ei ole. Nämä ovat: { $names }. Uuden saat antamalla sille arvon valinnalla `to`.
refusal-which-counter = Laskuria ”{ $word }” ei vielä ole. Mitä tarkoitit?
refusal-nothing-to-refill = Laskurilla { $name } ei ole ylärajaa, johon sen voisi täyttää. Aseta se valinnalla `to`.
refusal-points-need-insanity = `points` vaatii valinnan `skill:Insanity` ja vaikeusasteen.
refusal-no-fear-factor = Hahmolla { $name } ei ole Fear Factoria. Lisää se lomakkeelle, esimerkiksi `Fear 19`, tai anna `diff`.
refusal-heir-has-namesake = Jäsenellä { $heir } on jo hahmo nimeltä { $name }.
refusal-owns-nothing = Tuolla jäsenellä ei ole täällä hahmoja.
command-wrapup = Päätä pelikerta: virkistä ryhmä ja julkaise yhteenveto
    .heal = Paranna kaikkia näin paljon
    .xp = Anna kaikille näin paljon kokemusta
    .refill = Täytä myös Orgone, panokset ja muut laskurit, joilla on yläraja, paitsi Insanity
party-gms = Pelinjohtaja: { $who }
party-linked = Osa kanavan <#{ $channel }> kampanjaa
and-more = …ja { $count } muuta
recap =
    .fights = Taistelut
    .insanity = Saadut Insanity-pisteet
    .advancement = Kehitys
    .highlights = Ikimuistoiset heitot
    .shared = Yhteiset
    .refills = Täytetty
recap-given =
    .heal = Parannus { $amount }
    .xp = XP +{ $amount }
    .drama = Draamapisteet palautettu
    .refill = Draamapisteet ja varastot täytetty
recap-fight = { $name }, { $rounds ->
        [one] 1 kierros
       *[other] { $rounds } kierrosta
    }
    .fallen = kaatuneet: { $names }
    .nobody = kukaan ei kaatunut
recap-cut = Loki oli liian pitkä, joten tämä kattaa vain sen loppuosan.
refusal-which-to-play = Mitä hahmoasi pelaat täällä? Kysyn vain kerran, ja `/character use` vaihtaa hahmoa.
refusal-counter-of-sheet = Lomake tarvitsee laskuria { $name }, joten muuta sitä lomakkeen tekstissä komennon `/character show` kautta.
refusal-not-in-party = Vain ryhmän pelaajat ja pelinjohtajat voivat muuttaa yhteisiä laskureita. Palvelimen hallitsija nimeää pelinjohtajan komennolla `/party gm:@nimi`.
refusal-owner-joins = Vain hahmon { $name } omistaja tai pelinjohtajarooli voi lisätä sen ryhmään.
refusal-party-full = Ryhmä on täynnä, kun siinä on { $limit } hahmoa. Uusia ei liity, ennen kuin joku poistetaan.
refusal-party-fallen = Koko ryhmä on kaatunut, joten kukaan ei voisi heittää.
refusal-not-a-gm = { $name } ei ole tämän kampanjan pelinjohtaja.
refusal-already-gm = { $name } on jo tämän kampanjan pelinjohtaja. Peru nimitys lisäämällä `remove:True`.
refusal-too-many-gms = Kampanjalla voi olla enintään { $limit } pelinjohtajaa.
refusal-not-linked = Tätä kanavaa ei ole liitetty tuohon.
refusal-already-linked = Tuo kanava ja tämä ovat jo samaa kampanjaa. Peru liitos lisäämällä `remove:True`.
refusal-one-party-change = Tee yksi asia kerrallaan: `add` ja `drop`, `gm` tai `link`. `remove` käy valinnan `gm` tai `link` kanssa.
refusal-wrapup-in-fight = Kanavalla <#{ $channel }> on taistelu kesken. Lopeta se ensin komennolla `/combat end`.
refusal-needs-manager-or-role = Se vaatii palvelimen hallintaoikeuden tai pelinjohtajaroolin. Pyydä sellaista jäsentä kirjoittamaan komento.
refusal-campaign-gm-only = Sen voi tehdä vain tämän kampanjan pelinjohtaja tai se, jolla on komennolla `/settings` valittu PJ-rooli. Palvelimen hallinnoija nimeää pelinjohtajan komennolla `/party gm:@nimi`.
refusal-fights-gm-only = Vain tämän taistelun pelinjohtaja voi tehdä niin. Hän voi luovuttaa taistelun komennolla `/combat handover`.
refusal-whose-counter = Kerro valinnalla `character`, kenen laskuri on kyseessä: nimi, `ryhmä` tai `yhteinen`.
refusal-no-room-for-counter = Laskurille { $counter } ei ole tilaa, sillä kohteella ”{ $name }” on jo { $limit } laskuria. `/track` ja `remove:True` poistaa laskurin.
kept-out = Ryhmä on täynnä ({ $limit } hahmoa), joten siihen ei mahtunut { $names }. Ryhmän haasteet ja pelikerran päätös ohittavat ne, jotka eivät ole ryhmässä. `/party drop:` tekee tilaa.
left-out =
    .fallen = Kaatuneet, jätetty pois: { $names }
    .dead = Kuolleet tai tuhoutuneet, jätetty pois: { $names }
    .not-in-fight = Ei taistelussa, jätetty pois: { $names }
    .not-in-party = Ei ryhmässä, jätetty pois: { $names }
    .not-yours = Ei sinun valittavissasi, jätetty pois: { $names }
    .not-players = NPC:t, jätetty pois: { $names }
    .attacking = Hyökkääjät, jätetty pois: { $names }
    .no-counter = Ei tätä laskuria, jätetty pois: { $names }
    .no-form = Ei tätä muotoa, johon vaihtaa, jätetty pois: { $names }
    .in-fight = Jo taistelussa, jätetty pois: { $names }
refusal-nobody-left =
    Ketään joukosta ”{ $word }” ei voi valita tähän: { $why ->
        [not-in-fight] he eivät ole tämän kanavan taistelussa.
        [not-in-party] he eivät ole ryhmässä.
        [not-players] tähän käyvät vain pelaajien hahmot.
       *[other] sen voi tehdä vain omistaja tai pelinjohtaja.
    }
refusal-which-one = Tähän tarvitaan yksi hahmo. Mikä niistä?
refusal-too-few-copies = ”{ $word }” on enemmän kuin taistelussa on. Siellä heitä on { $count }.
refusal-member-has-none = Jäsenellä { $name } ei ole hahmoa, jonka voisit valita tähän.
refusal-full-or-empty = Onko { $word } aluksi täynnä kuin varasto, jonka istunnon päätös täyttää, vai tyhjä kuin stressi tai edistyminen?
refusal-counter-changed = Laskuria { $name } on muutettu sen jälkeen. Mitätöi ensin se muutos.
refusal-wrapup-again = Edellisen istunnon päätöksen jälkeen ei ole tapahtunut mitään. Päätetäänkö toinenkin istunto?
recap-leaves-out = Tästä puuttuu se, mitä pelattiin paikoissa, joita kaikki täällä eivät ehkä näe
