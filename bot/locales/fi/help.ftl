command-help = Botin käyttöohje esimerkkeineen

help-intro = Heitä niin monta d10:tä kuin taitosi on. Isoimmasta nopasta, ryppäästä ja suorasta lasketaan paras. Lisää attribuutti ja yllä vaikeusasteeseen.
    .title = CthulhuTech-nopat
help-rolling =
    `/roll skill:4 attr:3 diff:18` heittää haasteen.
    `/r text:4 3 vaikea +2 hiivin vartijan ohi` tekee saman yhdellä rivillä.
    `/dice expr:3d10+2` laskee tavalliset nopat yhteen.
    Heiton alla **Draamanoppa** lisää nopan ja **Uusi yritys** heittää uudelleen astetta vaikeampana.
    .title = Heittäminen
help-contests =
    `/opposed rival:@Otso label:Kädenvääntö` haastaa jäsenen.
    `/opposed player:@Mira npc:Kultisti npc_skill:3 npc_attr:5` asettaa jäsenen NPC:tä vastaan.
    `/call label:Huomaa väijytys diff:vaikea who:@Mira @Otso` pyytää heiton usealta.
    `/damage margin:7 weapon:1 strength:8 armor:1` heittää vahingon ja haarniskan.
    .title = Vastakkaiset ja ryhmän haasteet
help-characters =
    `/character new` syöttää lomakkeen. Muilla alikomennoilla näytät, muokkaat, valitset, viet ja poistat lomakkeita ja palautat draamapisteet.
    `/test skill:Dodge diff:vaikea` heittää lomakkeelta, samoin `/r text:dodge vaikea`.
    `/call skill:Observation diff:16` on yksi painallus jokaiselle, jolla on lomake.
    `/damage target:Mira amount:6` haavoittaa hahmoa ja `/heal target:Mira amount:6` parantaa.
    .title = Hahmot
help-fights =
    `/combat start` aloittaa taistelun, johon pelaajat **liittyvät**.
    `/combat add npc:Kultisti count:6 skill:2` lisää NPC:itä. Paina sitten **Aloita** ja valitse kohteet valikosta.
    `/attack target:Kultisti 1 mod:2` hyökkää valintojen kanssa.
    `/combat undo` kumoaa askeleen. Lisäksi on `edit`, `remove`, `status`, `handover` ja `end`.
    .title = Taistelut
help-server =
    `/settings botch:all` asettaa talosäännön. Oletuksena kriittinen moka tulee, kun yli puolet nopista on ykkösiä; `all` vaatii kaikki ja `half` vähintään puolet.
    `/help` näyttää tämän ohjeen.
    .title = Tämä palvelin
