"use strict";exports.id=241,exports.ids=[241],exports.modules={9833:(function(C,u,n){n.r(u),n.d(u,{definingFile:function(){return L},renamedDefinition:function(){return A}});var E=n(40295),O=n(34428),D=n(82771);const v=50,
c=({kind:a,names:t})=>a==="member"?!/[a-z]/.test(t.at(-1)??""):a===void 0||a==="variable"||a==="prototype",h=(a,t)=>t?.named(a).filter(r=>c(r)&&r.names.at(-1)===a)??[];async function L({name:a,qualifier:t},r,l){
if(l.length>v)return null;const e=await Promise.all(l.map(d=>(0,E.S$)(r,d))),i=new Map(e.flatMap(d=>h(a,d?.code).map(({names:o})=>[`${d?.path}\0${o}`,{path:d?.path??"",names:o}]))),[s]=i.values();if(!s||
i.size>1||D.iL.test(s.path))return null;const m=[s.names.at(-2),(0,O.bV)(s.path).split(".")[0],s.path.split("/").at(-2)],P=s.names.length>1&&/^[a-z]/.test(t??"");return t===void 0||P||m.some(d=>d?.toLowerCase()===
t.toLowerCase())?s.path:null}async function A(a,t,r,l){const[e,i]=(await Promise.all([(0,E.S$)(r,t),(0,E.S$)(l,t)])).map(o=>o?.code),[s]=h(a,e);if(!e||!i||!s)return null;const m=(o,{start:M,end:f,names:y})=>o.
texts.slice(M,f).filter(I=>I!==y.at(-1)).join("\0"),d=i.definitions.filter(o=>e.named(o.names.at(-1)).length===0).filter(o=>o.end-o.start===s.end-s.start&&m(i,o)===m(e,s));return d.length===1?d[0]?.names.
at(-1)??null:null}}),24056:(function(C,u,n){n.r(u),n.d(u,{reader:function(){return L}});var E=n(62468),O=n(91672),D=n(5554),v=n(32228),c=n(2445),h=n(36653);const L={parseProse:t=>new D.o(t),verify:A,verifyAlone:()=>({
problems:[],unchecked:[c.EG]}),compare:async()=>({changes:[]}),citing:h.F6,tools:async()=>(await Promise.all([n.e(220),n.e(865),n.e(825),n.e(295),n.e(928),n.e(82),n.e(880),n.e(713),n.e(75),n.e(832),n.
e(217)]).then(n.bind(n,68061))).tools};async function A(t,r){const{side:l,change:e}=r,{path:i,data:s}=t;if(s.isTooLarge)return{problems:[],unchecked:[c.PH]};if(l.history===null)return{problems:[],unchecked:[
c.NZ]};if((0,O.Od)(i,s.text,l)==="none")return{problems:[],unchecked:[]};const m=await(e?(0,E.h8)(t,l,e.base.tree,e.before):(0,E.hQ)(t,l)),P=e&&{before:e.base.tree,after:l.tree},d=await Promise.all((m?.
broken??[]).map(f=>(0,v.j)(f,i,l,P))),o=d.filter(({mention:f,own:y})=>f.kind==="link"&&y.renamedTo===null),M=await(0,h.c4)(t,r,new Set(o.map(({target:f})=>f)));return{problems:[...a(d,s).map(f=>(0,c.tR)(
f,t,!e)),...M.problems],unchecked:[...m?(0,c.kD)(m):[(0,c.rV)(i)],...M.unchecked]}}function a(t,r){const l=({mention:e,target:i,own:s})=>`${r.positionAt(e.start).line} ${i}\0${s.name}`;return[...new Map(
t.toReversed().map(e=>[l(e),e])).values()].reverse()}})};
