command-help = Botin käyttöohje esimerkkeineen
command-rules = Sääntöjen taulukot ja tämän palvelimen talosäännöt

help-intro =
    • **Heitä:** `/r text:4 3 vaikea` heittää neljä noppaa ja lisää 3. Isoimmasta nopasta, ryppäästä ja suorasta lasketaan paras.
    • **Syötä hahmo:** `/character paste` lukee lomakkeen mistä tahansa tekstistä. Sen jälkeen `/r text:dodge vaikea` heittää siltä.
    • **Pyydä pöydältä haaste:** `/call skill:Observation diff:16`.
    • **Heitä toista vastaan:** `/vs text:@Mira hiiviskely, vartija 3 5`.
    • **Vedä taistelu:** `/combat start`, ja seuraa nappeja.
    .title = CthulhuTech-nopat
help-rolling =
    `/roll skill:4 attr:3 diff:18` heittää haasteen.
    `/r text:4 3 vaikea +2 hiivin vartijan ohi` tekee saman yhdellä rivillä.
    `/dice expr:3d10+2` laskee tavalliset nopat yhteen.
    Heiton alla **Draamanoppa** lisää nopan ja **Uusi yritys** heittää uudelleen astetta vaikeampana.
    .title = Heittäminen
help-contests =
    `/vs text:@Mira stealth, vartija 3 5` on vastakkainen haaste yhdellä rivillä.
    `/opposed rival:@Otso label:Kädenvääntö` haastaa jäsenen.
    `/opposed player:@Mira npc:Kultisti npc_skill:3 npc_attr:5` asettaa jäsenen NPC:tä vastaan.
    `/call label:Huomaa väijytys diff:vaikea who:@Mira @Otso` pyytää heiton usealta.
    `/damage margin:7 weapon:1 strength:8 armor:1` heittää vahingon ja haarniskan.
    .title = Vastakkaiset ja ryhmän haasteet
help-characters =
    `/character paste` lukee lomakkeen tekstistä. `/character new` kysyy sen viidessä kentässä ja `/character edit` muuttaa sitä.
    `/test skill:Dodge diff:vaikea` heittää lomakkeelta, samoin `/r text:dodge vaikea`.
    `/call skill:Observation diff:16` on yksi painallus jokaiselle, jolla on lomake.
    `/damage target:Mira amount:6` haavoittaa ja `/heal target:Mira amount:6` parantaa.
    `/character drama` palauttaa draamapisteet.
    `/character show` näyttää, `/character list` luettelee, `/character use name:Mira` valitsee ja `/character delete name:Mira` poistaa.
    `/character export` tallentaa tiedoston, jonka `/character import` lukee.
    .title = Hahmot
help-fights =
    `/combat start` aloittaa taistelun, ja pelaajat painavat **Liity**.
    `/combat add npc:Kultisti count:6 skill:2` lisää NPC:itä. Paina sitten **Aloita** ja valitse kohteet valikosta.
    `/attack target:Kultisti 1 mod:2` hyökkää valintojen kanssa.
    `/combat edit who:NPCs surprised:True` merkitsee yllätyksen tai suojan.
    `/condition name:järkyttynyt mod:-2` antaa tilan. Tähtää, Suojaudu, Lataa ja Odota ovat kohdassa **Muu toiminto…**.
    `/combat status` näyttää tilanteen ja `/combat undo` kumoaa askeleen. `/combat fix` korjaa aiemman hyökkäyksen.
    `/combat remove who:Kultisti 2` poistaa, `/combat handover to:@Otso` vaihtaa pelinjohtajan ja `/combat end` lopettaa.
    .title = Taistelut
help-odds =
    `/odds skill:4 attr:3 diff:18` laskee tarkat todennäköisyydet.
    `/log` luettelee kanavan heitot.
    `/luck player:@Mira` arvioi, ovatko nopat reiluja.
    .title = Todennäköisyydet ja vanhat heitot
help-server =
    `/settings botch:all` asettaa talosäännön. Oletuksena kriittinen moka tulee, kun yli puolet nopista on ykkösiä; `all` vaatii kaikki ja `half` vähintään puolet.
    `/rules` näyttää taulukot.
    `/help` näyttää tämän ohjeen.
    `/forget` poistaa tietosi täältä, kun olet vahvistanut sen.
    .title = Tämä palvelin

table = Säännöt lyhyesti
    .difficulty = Vaikeusaste
    .range = Etäisyys
    .damage = Vahinkonopat erotuksen mukaan
    .strength = Lähitaistelun vahinkonopat Strengthin mukaan
    .wounds = Haavataso vahingon mukaan (V on Vitality)
    .house = Talosäännöt
    .and-so-on = ja niin edelleen
wound-effect =
    .unconscious = tajuton
    .actions =
        { $actions ->
            [one] 1 toiminto
           *[other] enintään { $actions } toimintoa
        }
    .half-armor = puolet haarniskasta
    .no-armor = ei haarniskaa
help-no-cards = Jos et näe alla korttia, ota linkkien esikatselu käyttöön Discordin chat-asetuksista tai pyydä asetusta `/settings text_verdicts:True`.
help-menu = Lisää ohjeita
help-party =
    `/track name:Orgone by:-2` muuttaa laskuria, ja `/party` näyttää kaikkien tilanteen.
    `/call skill:Fear diff:19` ja `/call skill:Insanity diff:16 points:2` pyytävät kauhuhaasteet.
    `/party gm:@Otso` nimeää kampanjan pelinjohtajan. `/track name:Rituaali by:7 max:20 character:yhteinen` pitää yhteistä laskuria.
    `/wrapup heal:10 xp:3` päättää pelikerran ja julkaisee yhteenvedon.
    `/character give name:Mira to:@Otso` luovuttaa hahmon toiselle.
    .title = Kauhu, laskurit ja ryhmä
help-forms =
    `/shift form:Heron` vaihtaa muotoa, ja hahmon oma nimi vaihtaa takaisin. Taistelussa vaihto on tarjolla omalla vuorollasi.
    Lomakkeen tekstissä voi olla Tagerin muoto otsikolla `Form: Warden` tai mecha otsikolla `Machine: Heron`.
    `/heal amount:5 form:Heron` korjaa muodon, joka ei ole nykyinen.
    `/damage target:Mira amount:14 scale:hybrid` nimeää asteikon, ja `/combat add npc:Dredger integrity:12` lisää jättiläisen.
    .title = Tagerit ja koneet
