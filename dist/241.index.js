"use strict";exports.id=241,exports.ids=[241],exports.modules={9833:(function(j,P,t){t.r(P),t.d(P,{definingFile:function(){return u},renamedDefinition:function(){return L}});var E=t(40295),M=t(34428),D=t(82771);const v=({
kind:l,names:d})=>l==="member"?!/[a-z]/.test(d.at(-1)??""):l===void 0||l==="variable"||l==="prototype",c=(l,d)=>[l,`${l}?`,`${l}!`].flatMap(e=>d?.named(e).filter(f=>v(f)&&f.names.at(-1)===e)??[]);async function u({
name:l,qualifier:d},e,f){const o=await Promise.all(f.map(i=>(0,E.S$)(e,i))),n=new Map(o.flatMap(i=>c(l,i?.code).map(({names:a})=>[`${i?.path}\0${a}`,{path:i?.path??"",names:a}]))),[s]=n.values();if(!s||
n.size>1||D.iL.test(s.path))return null;const r=[s.names.at(-2),(0,M.bV)(s.path).split(".")[0],s.path.split("/").at(-2)],h=s.names.length>1&&/^[a-z]/.test(d??"");return d===void 0||h||r.some(i=>i?.toLowerCase()===
d.toLowerCase())?s.path:null}async function L(l,d,e,f){const[o,n]=(await Promise.all([(0,E.S$)(e,d),(0,E.S$)(f,d)])).map(a=>a?.code),[s]=c(l,o);if(!o||!n||!s)return null;const r=(a,{start:y,end:O,names:m})=>a.
texts.slice(y,O).filter(C=>C!==m.at(-1)).join("\0"),i=n.definitions.filter(a=>o.named(a.names.at(-1)).length===0).filter(a=>a.end-a.start===s.end-s.start&&r(n,a)===r(o,s));return i.length===1?i[0]?.names.
at(-1)??null:null}}),24056:(function(j,P,t){t.r(P),t.d(P,{reader:function(){return L}});var E=t(62468),M=t(91672),D=t(5554),v=t(32228),c=t(2445),u=t(36653);const L={parseProse:e=>new D.oz(e),verify:l,
verifyAlone:()=>({problems:[],unchecked:[c.EG]}),compare:async()=>({changes:[]}),citing:u.F6,tools:async()=>(await Promise.all([t.e(220),t.e(865),t.e(825),t.e(295),t.e(928),t.e(254),t.e(880),t.e(713),
t.e(75),t.e(45),t.e(832),t.e(217)]).then(t.bind(t,68061))).tools};async function l(e,f){const{side:o,change:n}=f,{path:s,data:r}=e;if(r.isTooLarge)return{problems:[],unchecked:[c.PH]};if(o.history===null)
return{problems:[],unchecked:[c.NZ]};if((0,M.Od)(s,r.text,o)==="none")return{problems:[],unchecked:[]};const h=await(n?(0,E.h8)(e,o,n.base.tree,n.before):(0,E.hQ)(e,o)),i=n&&{before:n.base.tree,after:o.
tree},a=await Promise.all((h?.broken??[]).map(m=>(0,v.j)(m,s,o,i))),y=a.filter(({mention:m,own:C})=>m.kind==="link"&&C.renamedTo===null),O=await(0,u.c4)(e,f,new Set(y.map(({target:m})=>m)));return{problems:[
...d(a,r).map(m=>(0,c.tR)(m,e,!n)),...O.problems],unchecked:[...h?(0,c.kD)(h):[(0,c.rV)(s)],...O.unchecked]}}function d(e,f){const o=({mention:n,target:s,own:r})=>`${f.positionAt(n.start).line} ${s}\0${r.
name}`;return[...new Map(e.toReversed().map(n=>[o(n),n])).values()].reverse()}})};
