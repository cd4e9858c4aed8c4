"use strict";exports.id=690,exports.ids=[690],exports.modules={18738:(function(R,m,o){o.r(m),o.d(m,{hashAt:function(){return P},placesWith:function(){return c}});var h=o(42532),E=o(5247),M=o(84055),v=o(21476),d=o(
40295),j=o(74664),C=o(33327);const O=1e3,D=100;function u(n,t){const s=n instanceof M.C?[(0,C.q4)(n,t),(0,j.YD)({code:n,range:t}),!!n.definitionOf(t)]:[];return(0,E.sc)(JSON.stringify([n.slice(t.start,
t.end),...s]))}async function P(n,t){const[s,a]=[await(0,d.S$)(n,t.path),(0,v.ee)(t)];if(s===null||s.file.excerpt(a)===null)return null;const e=(0,d.jX)({...s,span:a}),[l,_]=[(0,d.k8)(s,e),(0,d.wM)(s.
file,a)],r=l.overlapping(_);if((0,h.Y)(r)===0)return null;const f=l.offsetsOf(r),W=l.texts.slice(r.start,r.end).join("").length,p=[Math.max(0,_.start-f.start),Math.max(0,f.end-_.end)];return[u(l,r),e,
(0,h.Y)(r),W,...p].join(":")}async function c(n,t,s,a){const[,e,l,..._]=s.split(":"),[r=0,f=0,W=0,p=0]=_.map(Number),g=await(0,d.S$)(n,t.path);if(g===null)return[];const{file:B}=g,A=(0,d.k8)(g,l);if(A===
null)return g.unparsed?"not-searched":[];if(!a.takeHashing(B,A.length))return"not-searched";const I=T(A,r,f);if(!a.takeHashing(B,I.length*Math.max(f,O)))return"not-searched";const{unit:K,start:L}=(0,v.
ee)(t);return I.filter(i=>u(A,i)===`sha256:${e}`).map(i=>A.offsetsOf(i)).map(i=>({start:i.start+W,end:i.end-p})).flatMap(i=>(0,h.Y)(i)>0?(0,d.TA)(B,i,K):[]).sort((i,U)=>Math.abs(i.start-L)-Math.abs(U.
start-L)).slice(0,D).map(i=>(0,v.BW)(t.path,i))}function T({texts:n},t,s){const a=[];for(let e=1,l=0;t>0&&e<=n.length;e++)l+=(n[e-1]?.length??0)-(e>t?n[e-1-t]?.length??0:0),e>=t&&l===s&&a.push({start:e-
t,end:e});return a}}),25453:(function(R,m,o){o.r(m),o.d(m,{followDefinition:function(){return C}});var h=o(3503),E=o(40295),M=o(41237),v=o(87073),d=o(14587);function j({path:O,file:D},u){const{start:P,
end:c}=(0,E.TA)(D,u.offsets,"lines");return{path:O,start_line:P,end_line:c}}async function C({from:O,path:D,name:u},{to:P,pathNow:c},{budget:T}){const[n,t]=await Promise.all([(0,E.S$)(O,D),c===null?null:
(0,E.S$)(P,c)]);if(n?.unparsed&&c!==null)return{state:"not-searched",path:D,reason:{kind:"unparsed",fault:n.unparsed}};if(n===null||!(0,E.Ep)(n))return{state:"holds"};const[s]=(0,h.definitionsNamed)(n.
code,u);if(s===void 0||t?.code&&(0,h.definitionsNamed)(t.code,u).length>0)return{state:"holds"};const a=t?.code?(0,M.rY)(s,n.code,t.code):null;if(a&&!(0,M.xe)(s,a))return{state:"holds"};if(t&&(t.code?.
hasErrors??!0)&&(0,v.VH)(t.file,s.names.at(-1)??""))return{state:"not-searched",path:t.path,reason:{kind:"unparsed",fault:t.unparsed}};const e=await(0,d.b)(n,s,{from:O,to:P,pathNow:c,budget:T});if(e&&
"now"in e)return{state:"moved",path:e.now.path};const l=e&&{caveats:[e]};if(!a||!t?.code){const r=t&&Math.max(1,Math.min(j(n,s).start_line,t.file.lineCount)),f=t&&r?{path:t.path,start_line:r,end_line:r}:
null;return{state:"stale",loss:{kind:t?"gone":"file-gone"},cited:f,...f&&{isGap:!0},...l}}const _=!(0,M.XG)(n.code,s,t.code,a);return{state:"stale",loss:{kind:"renamed",to:(0,M.Vb)(a),isEdited:_},cited:j(
t,a),...l}}})};
