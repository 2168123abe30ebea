command-odds = Haasteen tarkat todennäköisyydet
    .vs_skill = Vastustajan taidon taso
    .vs_attr = Vastustajan attribuutti
    .secret = Vain sinä näet vastauksen
command-log = Tämän kanavan viimeisimmät heitot
    .player = Vain tämän jäsenen
command-luck = Ovatko nopat reiluja? Tähän asti heitetyt silmäluvut
    .player = Vain tämän jäsenen. Jos puuttuu, koko palvelimen

decimal-mark = ,
nearly =
    .certain = yli 99,99 %
    .impossible = alle 0,01 %
odds-pool =
    { $dice ->
        [one] 1 noppa
       *[other] { $dice } noppaa
    } { $bonus }
    .unskilled = { odds-pool }, ilman taitoa
odds-versus = { $ours } vastaan { $theirs }
odds-success = Onnistumisen todennäköisyys { $chance }, vaikeusaste { $difficulty }
odds-opposed = Voiton todennäköisyys { $chance }
    .win = Voitto
    .tie = Tasapeli, tai kumpikaan ei voita
    .loss = Tappio
odds-buys =
    .die = Yhdellä lisänopalla: { $chance }
    .push = Yhdellä lisäylityksellä: { $chance }, hintana nopallinen vahinkoa
odds-degrees = Vaikeusasteittain
odds-outline = Ääriviiva on vastustaja
odds-chart = Pylväskaavio tulosten todennäköisyyksistä. Ainakin puolet heitoista yltää tulokseen { $median }

log-title = Viimeisimmät heitot · sivu { $page }
log-empty = Täällä ei ole näytettäviä heittoja.

luck-title = Tämän palvelimen nopat
    .member = Nopat: { $name }
luck = Noppia on laskettu { $dice }. Reilut nopat ovat vähintään näin epätasaisia { $chance } kerroista.
    .fair = Nopat näyttävät reiluilta.
    .unusual = Hieman epätasaista, kuten reiluillakin nopilla välillä.
    .suspect = Hyvin epätasaista. Jos tämä jatkuu, kerro botin ylläpitäjälle.
luck-too-few = Liian vähän noppia arvioon: { $dice }, kun tarvitaan { $needed }.
luck-fair = reilu
luck-note = Syötettyjä ja salaisia noppia tai aloitetta ei lasketa.

refusal-rival-needs-numbers = Vastustaja tarvitsee molemmat luvut: `vs_skill` ja `vs_attr`.

odds-caption = Pylväät näyttävät kunkin tuloksen todennäköisyyden, ja vihreät onnistuvat
    .opposed = Pylväät näyttävät kunkin tuloksen todennäköisyyden
odds-push-cost =
    Rajojen ylitys maksaa { $dice ->
        [one] 1 nopan
       *[other] { $dice } nopan
    } verran vahinkoa, keskimäärin { $average }
odds-botch =
    .majority = Kriittinen moka: yli puolet nopista on ykkösiä
    .all = Kriittinen moka: kaikki nopat ovat ykkösiä
    .half = Kriittinen moka: vähintään puolet nopista on ykkösiä
log-waiting = Odottaa yhä
log-test = Haaste
log-link = Siirry
log-reveal = Paljasta salainen heitto…
