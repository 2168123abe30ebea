command-settings = Näytä tai muuta tämän palvelimen talosääntöjä
    .botch = Montako ykköstä on kriittinen moka
    .language = Botin vastausten kieli
    .gm_role = Roolin haltijat ovat pelinjohtajia kaikkialla ja näkevät salaisuudet. @everyone poistaa
    .initiative = Kuinka usein aloite heitetään
    .declare = Miten toiminnot ilmoitetaan
    .defence_penalty = Heikentääkö usean toiminnon sakko myös puolustusta
    .text_verdicts = Lisää lopputulos myös tekstinä niille, joilla linkkien esikatselu on pois päältä

choice-initiative =
    .round = round: heitetään joka kierros
    .fight = fight: heitetään kerran taistelussa
choice-declare =
    .order = order: pienin aloite ilmoittaa ensin
    .together = together: kaikki ilmoittavat yhtä aikaa
defence-penalty =
    .on = kyllä: toimintojen sakko koskee myös puolustusta
    .off = ei: toimintojen sakko ei koske puolustusta
no-gm-role = Ei roolia
choice-botch =
    .majority = majority: yli puolet nopista on ykkösiä
    .all = all: kaikki nopat ovat ykkösiä
    .half = half: vähintään puolet nopista on ykkösiä
choice-language =
    .auto = Kunkin käyttäjän oma kieli
    .en = English
    .fi = Suomi

settings-title = Talosäännöt
settings-changed = Talosäännöt muuttuivat

refusal-needs-manage-server = Tähän tarvitaan Hallinnoi palvelinta -oikeus.

setting-botch =
    .majority = yli puolet nopista on ykkösiä
    .all = kaikki nopat ovat ykkösiä
    .half = vähintään puolet nopista on ykkösiä
setting-initiative =
    .round = heitetään joka kierros
    .fight = heitetään kerran taistelussa
setting-declare =
    .order = pienin aloite ilmoittaa ensin
    .together = kaikki ilmoittavat yhtä aikaa
text-verdicts =
    .on = kyllä: lopputulos näkyy myös tekstinä
    .off = ei: lopputulos näkyy vain kortissa
