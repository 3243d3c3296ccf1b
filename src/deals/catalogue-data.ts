// `npm run catalogue` wrote this. It is frozen, since any change would give past days other deals.
export const PACKED_DEALS = {
  spider: {
    easy: 'dnaekesDTiazghde.rndifiTippK.mfoiOaxjTsslnn',
    medium: 'nretsreraseetitnnstctirnnnnhirtieacnsestt',
    hard: 'tnorepeiXt.jyexiindIudnftzdf.abo.qegehyATtee',
  },
  traditional: {
    easy: 'wqtdsmubdaohdPfBRNrtzyetoamekms.tcqrXbonep',
    medium: 'noeetastratthsitlnntnorastteenceeerentlir',
    hard: 'suoolorMcodsqm..nmKndpkcUAetoreotRlhseuOHds',
  },
  spiderette: {
    easy: 'suevdTtkrBcBbaqdsrMlHo.RsaaSnrdurahlnbatGm',
    medium: 'trsthsrntnortreerrrderlnlestsoeenerritine',
    hard: 'oeHktertvFbdAgsddnnomxerllumfzWIxdinBDTyc',
  },
  'will-o-the-wisp': {
    easy: 'wlTOatiEildCqtKhqmosiViqZdKrStlgrrleeyili',
    medium: 'eeornineeetrtnstiarenevtptntteareactnntse',
    hard: 'Qn.unqvskElpiuftdrcscaivriyctaXRysoerqaDho',
  },
};
